#include "render/image/plot_trace.h"

#include "base/scalar.h"

#include <string.h>

void plot_trace_start(PlotTrace *trace, double from, double until)
{
    memset(trace, 0, sizeof *trace);
    trace->from = from;
    trace->until = until;
    trace->lowest = HUGE_VAL;
    trace->highest = -HUGE_VAL;
}

void plot_trace_add(PlotTrace *trace, double time, double value)
{
    const double span = trace->until - trace->from;
    const double place = span > 0 ? (time - trace->from) / span * TRACE_BINS : 0;
    TraceBin *bin = &trace->bins[(size_t)lesser(greater(place, 0), TRACE_BINS - 1)];
    if (!isfinite(value)) {
        *(bin->filled ? &bin->gap_after : &bin->gap_before) = true;
        return;
    }
    const Vec2 point = {time, value};
    if (!bin->filled)
        bin->first = bin->lowest = bin->highest = point;
    if (value < bin->lowest.y)
        bin->lowest = point;
    if (value > bin->highest.y)
        bin->highest = point;
    bin->last = point;
    bin->filled = true;
    trace->lowest = lesser(trace->lowest, value);
    trace->highest = greater(trace->highest, value);
}

static size_t append(Vec2 *points, size_t count, Vec2 point)
{
    if (count > 0 && points[count - 1].x == point.x && points[count - 1].y == point.y)
        return count;
    points[count] = point;
    return count + 1;
}

size_t plot_trace_points(const PlotTrace *trace, Vec2 points[MOST_TRACE_POINTS])
{
    const Vec2 gap = {(double)NAN, (double)NAN};
    size_t count = 0;
    for (const TraceBin *bin = trace->bins; bin < trace->bins + TRACE_BINS; bin++) {
        if (bin->gap_before)
            count = append(points, count, gap);
        if (!bin->filled)
            continue;
        const bool rises = bin->lowest.x <= bin->highest.x;
        count = append(points, count, bin->first);
        count = append(points, count, rises ? bin->lowest : bin->highest);
        count = append(points, count, rises ? bin->highest : bin->lowest);
        count = append(points, count, bin->last);
        if (bin->gap_after)
            count = append(points, count, gap);
    }
    return count;
}

void plot_trace_archive(PlotTrace *trace, Archive *archive)
{
    ARCHIVE_REALS(archive, &trace->from, &trace->until, &trace->lowest, &trace->highest);
    for (TraceBin *bin = trace->bins; bin < trace->bins + TRACE_BINS; bin++) {
        bin->filled = archive_whole(archive, bin->filled, true);
        bin->gap_before = archive_whole(archive, bin->gap_before, true);
        bin->gap_after = archive_whole(archive, bin->gap_after, true);
        if (bin->filled)
            ARCHIVE_REALS(archive, &bin->first.x, &bin->first.y, &bin->lowest.x, &bin->lowest.y,
                          &bin->highest.x, &bin->highest.y, &bin->last.x, &bin->last.y);
    }
}
