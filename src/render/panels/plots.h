/* The plots that suit a world, in pages of as many as the screen has room for. */
#ifndef CAROM_RENDER_PANELS_PLOTS_H
#define CAROM_RENDER_PANELS_PLOTS_H

#include "render/canvas.h"
#include "render/panels/graph.h"

/* The first plot of the next page, or with a `step` of -1 the one before. PLOT_NONE comes between
 * the last page and the first. */
Plot plots_turn_page(const World *world, const Records *records, const Measurements *measured,
                     Plot shown, int step, int screen_rows);

/* Those that a screen of this height shows. */
PlotList plots_open_page(const Picture *picture, int screen_rows);

void plots_draw(Canvas *canvas, Area area, const Picture *picture);

#endif
