/* Draws the balls, each in the way that suits its size and the terminal. */
#ifndef CAROM_RENDER_CELLS_BALLS_H
#define CAROM_RENDER_CELLS_BALLS_H

#include "render/camera.h"
#include "render/cells/blocks.h"
#include "render/picture.h"

/* A ball that is grabbed or held is drawn red. `speed_band` is as for speeds_ball_color. `solids`
 * are the pixels of the obstacles and sides, or NULL. */
void balls_draw(Canvas *canvas, const Camera *camera, const Picture *picture, double speed_band,
                const Blocks *solids);

#endif
