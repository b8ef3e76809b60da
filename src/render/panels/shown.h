/* The quantities that the scene or the user has chosen to see: their values, and their plots. */
#ifndef CAROM_RENDER_PANELS_SHOWN_H
#define CAROM_RENDER_PANELS_SHOWN_H

#include "render/canvas.h"
#include "render/picture.h"

/* Takes the rows that the values need from the top of the field, if it can spare them. */
void shown_draw(Canvas *canvas, Area *field, const Picture *picture);

/* The dimension of one of their plots, which has a curve for each column of that dimension; NULL
 * past the last. */
const Dimension *shown_plot(const Shown *shown, size_t plot);

/* Of a column's name and its curve. A ball's first has the ball's colour, and no two are alike. */
Color shown_ink(const Shown *shown, const World *world, size_t column);

enum { LEAST_FIELD_ROWS = 5 }; /* that readouts leave to the world */

#endif
