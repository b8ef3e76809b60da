/* Draws the marks that turn with the balls, over balls that have been drawn. */
#ifndef CAROM_RENDER_CELLS_SPOKES_H
#define CAROM_RENDER_CELLS_SPOKES_H

#include "render/camera.h"
#include "render/shapes/shape.h"

void spokes_draw(Canvas *canvas, const Camera *camera, const Shapes *shapes);

#endif
