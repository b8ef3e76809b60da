/* Writes the masses on the balls, once those are drawn. */
#ifndef CAROM_RENDER_CELLS_BALL_LABELS_H
#define CAROM_RENDER_CELLS_BALL_LABELS_H

#include "render/cells/sprites.h"

/* With `beside`, a few balls that are too small may have theirs next to them. */
void ball_labels_draw(Canvas *canvas, const Sprites *sprites, bool beside);

#endif
