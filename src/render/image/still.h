/* Writes what the screen shows as one picture: the world, with its panels and plots. */
#ifndef CAROM_RENDER_IMAGE_STILL_H
#define CAROM_RENDER_IMAGE_STILL_H

#include "render/image/format.h"
#include "render/picture.h"

#include <stdio.h>

/* `screen_rows` decides which plots share the open page. A failure to write is left in the stream.
 */
bool still_write(ImageSpec spec, const Picture *picture, int screen_rows, FILE *out, Error *error);

#endif
