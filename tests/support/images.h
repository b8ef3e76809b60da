/* Reads back the images that a terminal is sent, by the specifications of sixel and of kitty's
 * protocol, and with none of the writers' code. */
#ifndef CAROM_TESTS_IMAGES_H
#define CAROM_TESTS_IMAGES_H

#include "base/color.h"

enum { CELL_WIDTH = 10, CELL_HEIGHT = 20, SCREEN_WIDTH = 1200, SCREEN_HEIGHT = 600 };

#define NO_PIXEL UINT32_MAX

typedef struct {
    Color pixels[SCREEN_HEIGHT][SCREEN_WIDTH]; /* NO_PIXEL where no image shows */
    int images;                                /* sent in all */
    int kept;                                  /* by kitty's protocol, and not deleted */
    int widest, most_colors;                   /* of the sixel images */
} Images;

/* It lasts until the test ends. An image that has not yet come whole is left out. */
const Images *images_read(const char *bytes, size_t length);

#endif
