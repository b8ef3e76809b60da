#include "render/panels/curves.h"

#include "base/memory.h"

#include <stdio.h>
#include <stdlib.h>

Curve *graph_add_curve(Graph *graph, const char *name, Color ink, wchar_t mark, size_t room)
{
    Curve *curve = &graph->curves[graph->curve_count++];
    *curve = (Curve){.ink = ink, .mark = mark, .points = memory_zeroed(room + 1, sizeof(Vec2))};
    snprintf(curve->name, sizeof curve->name, "%s", name);
    return curve;
}

void graph_add_point(Graph *graph, Curve *curve, Vec2 point)
{
    curve->points[curve->count++] = point;
    if (!isfinite(point.y))
        return;
    graph->range.low.y = lesser(graph->range.low.y, point.y);
    graph->range.high.y = greater(graph->range.high.y, point.y);
}

void graph_free(Graph *graph)
{
    for (size_t i = 0; i < graph->curve_count; i++) {
        free(graph->curves[i].points);
        free(graph->curves[i].samples);
    }
}
