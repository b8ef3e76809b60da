/* Colours that stand for speeds, and their legend. */
#ifndef CAROM_RENDER_SPEEDS_H
#define CAROM_RENDER_SPEEDS_H

#include "physics/model/totals.h"
#include "render/canvas.h"
#include "render/picture.h"

/* In m/s. It follows the energy put in, not the present speeds, so a collision leaves it alone. */
double speeds_typical(const World *world, const Totals *totals);

/* The range of speeds that share a colour, in m/s. Where it can, it comes from the start of the run
 * and the height of the box, so that heating and cooling show. 0 unless the view is coloured by
 * speed. */
double speeds_band(const Picture *picture);

/* From blue to red. A `band` of 0 gives the ball's own colour. */
Color speeds_ball_color(const World *world, uint32_t index, double band);

/* In the middle of the area's first row. */
void speeds_draw_legend(Canvas *canvas, Area area, double band);

#endif
