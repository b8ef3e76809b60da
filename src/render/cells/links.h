/* Draws strings, rods, springs and their pivots, for the balls to go over. */
#ifndef CAROM_RENDER_CELLS_LINKS_H
#define CAROM_RENDER_CELLS_LINKS_H

#include "render/camera.h"
#include "render/shapes/shape.h"

void links_draw(Canvas *canvas, const Camera *camera, const Shapes *shapes);

#endif
