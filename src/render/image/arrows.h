/* Arrows on a surface. Places are in pixels. */
#ifndef CAROM_RENDER_IMAGE_ARROWS_H
#define CAROM_RENDER_IMAGE_ARROWS_H

#include "render/image/surface.h"

typedef struct {
    Color color;
    double width; /* in the surface's units; the head goes by it */
    bool hollow;  /* an outline, which sets a sum apart from its parts */
    bool halo;    /* a rim of paper, to stand out from what is behind */
} ArrowStyle;

#define USUAL_ARROW_WIDTH 2.0

void arrows_draw(const ImageSurface *surface, Vec2 tail, Vec2 way, ArrowStyle style);

#endif
