/* The range and the round ticks of an axis. */
#ifndef CAROM_RENDER_IMAGE_PLOT_AXIS_H
#define CAROM_RENDER_IMAGE_PLOT_AXIS_H

#include "base/number.h"

typedef struct {
    double low, high;
    double pitch; /* between ticks: 1, 2 or 5 times a power of ten */
    double first; /* the first tick, in pitches from zero */
    int tick_count;
} PlotAxis;

/* Ends where it is told to. `room` is about the most intervals that fit. */
PlotAxis plot_axis_of_span(double from, double until, double room);

/* Ends a little beyond the values. With `whole`, the ticks are whole numbers. */
PlotAxis plot_axis_around(double lowest, double highest, double room, bool whole);

/* Its ticks enclose the values, but for a slight dip below zero. It takes in zero if that is near,
 * or if the values differ only by round-off. With `whole`, the ticks are whole numbers. */
PlotAxis plot_axis_of_values(double lowest, double highest, double room, bool whole);

double plot_axis_tick(const PlotAxis *axis, int index);
NumberText plot_axis_label(const PlotAxis *axis, int index);

/* From 0 at the low end to 1 at the high. */
double plot_axis_share(const PlotAxis *axis, double value);

#endif
