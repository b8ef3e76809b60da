/* Writes a GIF that loops. Each frame holds only the pixels that have changed. */
#ifndef CAROM_RENDER_IMAGE_GIF_H
#define CAROM_RENDER_IMAGE_GIF_H

#include "base/error.h"

#include <stdint.h>
#include <stdio.h>

typedef struct Gif Gif;

/* A failure to write is left on the stream, for its owner to find. */
Gif *gif_open(FILE *out, int width, int height);

/* The pixels are 0xRRGGBB under a byte that is ignored, in rows from the top with no gaps. */
void gif_add(Gif *gif, const uint32_t *pixels, int centiseconds);

/* Returns false if the encoder has failed at any time. */
bool gif_close(Gif *gif, Error *error);

#endif
