/* Which plots a world has, and their curves, in SI units. Nothing here knows of cells. */
#ifndef CAROM_RENDER_GRAPH_H
#define CAROM_RENDER_GRAPH_H

#include "render/picture.h"

typedef struct {
    char name[40];
    Color ink;
    wchar_t mark; /* tells the lines apart where colour or braille cannot */
    bool bars;    /* each point is the middle of the top of a bar; they stand side by side */
    Vec2 *points; /* a NaN breaks the line */
    size_t count;
} Curve;

typedef struct {
    const char *y_label, *x_label;
    Curve curves[MOST_TRACKS];
    size_t curve_count;
    Bounds range; /* holds the origin */
} Graph;

typedef struct {
    Plot items[PLOT_KINDS];
    size_t count;
} PlotList;

/* Never empty. */
PlotList graph_choices(const World *world, const Records *records);

Graph graph_of(const Picture *picture, Plot plot);
void graph_free(Graph *graph);

#endif
