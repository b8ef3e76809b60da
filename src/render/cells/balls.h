/* Draws the balls, each in the way that suits its size and the terminal. */
#ifndef CAROM_RENDER_CELLS_BALLS_H
#define CAROM_RENDER_CELLS_BALLS_H

#include "render/camera.h"
#include "render/cells/blocks.h"
#include "render/shapes/shape.h"

/* With their masses. `solids` are the pixels of the obstacles and sides, or NULL. */
void balls_draw(Canvas *canvas, const Camera *camera, const Shapes *shapes, const Blocks *solids);

#endif
