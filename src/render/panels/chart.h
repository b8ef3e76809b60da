/* Draws a graph in cells: its title and legend, the axes, and the lines and bars. */
#ifndef CAROM_RENDER_PANELS_CHART_H
#define CAROM_RENDER_PANELS_CHART_H

#include "render/canvas.h"
#include "render/panels/curves.h"

enum { CHART_LEAST_COLUMNS = 26, CHART_LEAST_ROWS = 7 };

/* `note` goes at the end of the title's row. */
void chart_draw(Canvas *canvas, Area area, const Graph *graph, const char *note);

#endif
