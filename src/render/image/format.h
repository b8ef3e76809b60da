/* The kinds and sizes of image. This much is built even without the libraries that write them. */
#ifndef CAROM_RENDER_IMAGE_FORMAT_H
#define CAROM_RENDER_IMAGE_FORMAT_H

#include "base/error.h"
#include "render/look.h"

typedef enum { IMAGE_SVG, IMAGE_PDF, IMAGE_PNG, IMAGE_GIF, IMAGE_NONE } ImageFormat;

/* Sets of formats. */
enum {
    STILL_FORMATS = 1 << IMAGE_SVG | 1 << IMAGE_PDF | 1 << IMAGE_PNG,
    MOVIE_FORMATS = 1 << IMAGE_GIF
};

enum { LEAST_IMAGE_SIDE = 16, MOST_IMAGE_SIDE = 8192 }; /* pixels */

typedef struct {
    ImageFormat format;
    int width, height; /* pixels */
    Theme theme;
} ImageSpec;

#define USUAL_IMAGE ((ImageSpec){IMAGE_NONE, 960, 540, THEME_LIGHT})

/* By the ending of the name, in any case. IMAGE_NONE for another ending, or for NULL. */
ImageFormat image_format_of(const char *path);

/* In a build without the libraries, fails and says what to install. */
bool image_check_support(Error *error);

#endif
