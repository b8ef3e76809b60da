/* Draws force chains, over balls that have been drawn. */
#ifndef CAROM_RENDER_CELLS_CHAINS_H
#define CAROM_RENDER_CELLS_CHAINS_H

#include "render/camera.h"
#include "render/shapes/shape.h"

void chains_draw(Canvas *canvas, const Camera *camera, const Shapes *shapes);

#endif
