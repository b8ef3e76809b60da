/* The list of shapes, on a surface. */
#ifndef CAROM_RENDER_IMAGE_FIGURES_H
#define CAROM_RENDER_IMAGE_FIGURES_H

#include "render/image/viewport.h"
#include "render/shapes.h"

typedef enum { LAYER_UNDER_BALLS, LAYER_SPOKES, LAYER_LABELS } Layer;

void figures_draw(const Viewport *viewport, const Shapes *shapes, Layer layer);

void figures_draw_cord(const Viewport *viewport, const Cord *cord, Color color, double opacity);

#endif
