/* An image of few colours, as terminals take it, and the choice of those colours. */
#ifndef CAROM_RENDER_IMAGE_INDEXED_H
#define CAROM_RENDER_IMAGE_INDEXED_H

#include "base/color.h"

enum { MOST_INDEXED_COLORS = 255, CLEAR_INDEX = 255 };

typedef struct ColorCounts ColorCounts;

/* Starts as zeros, and can be used again and again. */
typedef struct {
    int width, height;
    uint8_t *indices; /* in rows from the top */
    Color colors[MOST_INDEXED_COLORS];
    int color_count;
    ColorCounts *counts; /* room to work in */
} IndexedImage;

/* Takes pixels of 0xAARRGGBB, of which 0 is clear and the rest opaque. The commonest colour stays
 * exact, as it must match the cells around. */
void indexed_fill(IndexedImage *image, const uint32_t *pixels, int width, int height,
                  int most_colors);

void indexed_turn_grey(IndexedImage *image);
void indexed_free(IndexedImage *image);

#endif
