/* Draws a world on a surface, with its title and a scale. */
#ifndef CAROM_RENDER_IMAGE_PAGE_H
#define CAROM_RENDER_IMAGE_PAGE_H

#include "physics/model/totals.h"
#include "render/image/surface.h"
#include "render/picture.h"

typedef struct {
    Bounds view;         /* m, the least that is to show */
    const char *caption; /* opposite the title, such as the time; may be NULL */
    bool flat;           /* no shading, for an image of few colours */
} Page;

/* The box, or in an open world the balls and the apparatus. */
Bounds page_bounds(const Picture *picture);

/* Covers the whole surface. */
void page_draw(const ImageSurface *surface, const Picture *picture, const Page *page);

#endif
