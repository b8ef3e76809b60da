/* The balls and their ghosts, on a surface. */
#ifndef CAROM_RENDER_IMAGE_SPHERES_H
#define CAROM_RENDER_IMAGE_SPHERES_H

#include "render/image/viewport.h"
#include "render/shapes/shape.h"

/* What a ball is painted with. */
Color spheres_color(const ImageSurface *surface, const BallBatch *balls, uint32_t index);

void spheres_draw(const Viewport *viewport, const BallBatch *balls, bool flat);
void spheres_draw_ghost(const Viewport *viewport, const GhostShape *ghost, Color own);

#endif
