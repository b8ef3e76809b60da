/* A graph: curves of points on one pair of axes. */
#ifndef CAROM_RENDER_PANELS_CURVES_H
#define CAROM_RENDER_PANELS_CURVES_H

#include "timeline/records.h"

#include <stddef.h>

enum { INK_MEASURED = 0x5f87ff }; /* beside a curve from theory */

typedef struct {
    char name[40];
    Color ink;
    wchar_t mark; /* tells the lines apart where colour or braille cannot */
    bool bars;    /* each point is the middle of the top of a bar; they stand side by side */
    Vec2 *points; /* a NaN breaks the line */
    size_t count;
    Vec2 *samples; /* that were measured, in order of time; may be NULL */
    size_t sample_count;
} Curve;

typedef struct {
    char y_label[64];
    const char *x_label;
    Curve curves[MOST_TRACKS];
    size_t curve_count;
    Bounds range; /* holds the origin */
} Graph;

/* `room` is the most points that it will get. */
Curve *graph_add_curve(Graph *graph, const char *name, Color ink, wchar_t mark, size_t room);

/* Widens the range up or down to hold it. */
void graph_add_point(Graph *graph, Curve *curve, Vec2 point);

void graph_free(Graph *graph);

#endif
