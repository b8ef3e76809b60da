/* A curve over time in fixed memory. The span is cut into bins narrower than a line is thick, and
 * each keeps its first, last and extreme samples, so that no peak is lost. */
#ifndef CAROM_RENDER_IMAGE_PLOT_TRACE_H
#define CAROM_RENDER_IMAGE_PLOT_TRACE_H

#include "base/archive.h"
#include "base/vec2.h"

#include <stdbool.h>
#include <stddef.h>

enum { TRACE_BINS = 2048, MOST_TRACE_POINTS = 6 * TRACE_BINS };

typedef struct {
    Vec2 first, lowest, highest, last;
    bool filled, gap_before, gap_after;
} TraceBin;

typedef struct {
    double from, until;     /* s */
    double lowest, highest; /* the wrong way round while there is no value */
    TraceBin bins[TRACE_BINS];
} PlotTrace;

void plot_trace_start(PlotTrace *trace, double from, double until);

/* Times must not fall. A value that is not finite makes a gap. */
void plot_trace_add(PlotTrace *trace, double time, double value);

void plot_trace_archive(PlotTrace *trace, Archive *archive);

/* Lists the points in order, with a NaN for each gap, and returns their number. */
size_t plot_trace_points(const PlotTrace *trace, Vec2 points[MOST_TRACE_POINTS]);

#endif
