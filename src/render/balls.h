/* Draws the balls, each in the way that suits its size and the terminal. */
#ifndef CAROM_RENDER_BALLS_H
#define CAROM_RENDER_BALLS_H

#include "render/camera.h"

/* `grabbed` is drawn red, as is a ball that the world says is held. */
void balls_draw(Canvas *canvas, const Camera *camera, const World *world, BallId grabbed);

#endif
