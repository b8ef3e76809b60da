#include "render/panels/track_graph.h"

#include "base/memory.h"
#include "base/scalar.h"

enum { MOST_LOOKED_AT = 6000 }; /* samples, for each frame */

void track_graph_add(Graph *graph, Curve *curve, const Measurements *measured, BallId ball,
                     Axis axis, const Vec2 *residuals)
{
    const size_t count =
        measured->sample_count < MOST_LOOKED_AT ? measured->sample_count : MOST_LOOKED_AT;
    curve->samples = memory_zeroed(count, sizeof *curve->samples);
    for (size_t i = 0; i < count; i++) {
        const size_t index = measurements_choose(measured->sample_count, count, i);
        const TrackSample *sample = &measured->samples[index];
        const double y = vec2_along(residuals ? residuals[index] : sample->position, axis);
        if (measured->items[sample->track].ball != ball || !isfinite(y))
            continue;
        curve->samples[curve->sample_count++] = (Vec2){sample->time, y};
        graph->range.low.y = lesser(graph->range.low.y, y);
        graph->range.high.y = greater(graph->range.high.y, y);
    }
}
