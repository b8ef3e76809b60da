/* Scales in metres, under the view and to its left. */
#ifndef CAROM_RENDER_CELLS_RULER_H
#define CAROM_RENDER_CELLS_RULER_H

#include "render/camera.h"

/* The room that they need outside the box's frame. */
enum { RULER_COLUMNS = 6, RULER_ROWS = 1 };

/* Also puts a faint point where two marks meet, so it comes before the balls. */
void ruler_draw(Canvas *canvas, const Camera *camera);

#endif
