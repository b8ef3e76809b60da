/* Writes the masses on the balls, once those are drawn. */
#ifndef CAROM_RENDER_CELLS_BALL_LABELS_H
#define CAROM_RENDER_CELLS_BALL_LABELS_H

#include "render/cells/sprites.h"
#include "render/shapes/shape.h"

void ball_labels_draw(Canvas *canvas, const Sprites *sprites, const Shapes *shapes);

#endif
