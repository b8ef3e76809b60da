/* Which plots a world has, and their curves, in SI units. Nothing here knows of cells. */
#ifndef CAROM_RENDER_PANELS_GRAPH_H
#define CAROM_RENDER_PANELS_GRAPH_H

#include "render/panels/curves.h"
#include "render/picture.h"

typedef struct {
    Plot items[PLOT_KINDS];
    size_t count;
} PlotList;

/* Never empty. */
PlotList graph_choices(const World *world, const Records *records, const Measurements *measured);

Graph graph_of(const Picture *picture, Plot plot);

#endif
