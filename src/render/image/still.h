/* Writes what the screen shows of the world as one picture. */
#ifndef CAROM_RENDER_IMAGE_STILL_H
#define CAROM_RENDER_IMAGE_STILL_H

#include "render/image/format.h"
#include "render/picture.h"

#include <stdio.h>

/* A failure to write is left in the stream. */
bool still_write(ImageSpec spec, const Picture *picture, FILE *out, Error *error);

#endif
