/* A ball without colour: a hollow outline, so that touching balls can be told apart. */
#ifndef CAROM_RENDER_CELLS_OUTLINE_H
#define CAROM_RENDER_CELLS_OUTLINE_H

#include "render/canvas.h"

/* Places are in cells. */
void outline_draw(Canvas *canvas, Area clip, Vec2 centre, Vec2 radius);

/* The square round that disk, whose base runs along `axis`, a direction of the world. */
void outline_draw_square(Canvas *canvas, Area clip, Vec2 centre, Vec2 radius, Vec2 axis);

#endif
