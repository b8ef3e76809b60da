/* What is drawn over the balls: arrows, the centre of mass, the selection and the collision. */
#ifndef CAROM_RENDER_CELLS_OVERLAYS_H
#define CAROM_RENDER_CELLS_OVERLAYS_H

#include "render/camera.h"
#include "render/shapes/shape.h"

void overlays_draw(Canvas *canvas, const Camera *camera, const Shapes *shapes);

#endif
