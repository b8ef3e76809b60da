/* Draws the balls, each in the way that suits its size and the terminal. */
#ifndef CAROM_RENDER_BALLS_H
#define CAROM_RENDER_BALLS_H

#include "render/blocks.h"
#include "render/camera.h"

/* In columns of radius. Under this, a ball is a speck. */
#define LEAST_LARGE 1.25

/* `grabbed` is drawn red, as is a ball that the world says is held. `solids` are the pixels of
 * the obstacles and sides, or NULL. */
void balls_draw(Canvas *canvas, const Camera *camera, const World *world, BallId grabbed,
                const Blocks *solids);

#endif
