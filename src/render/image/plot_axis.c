#include "render/image/plot_axis.h"

#include "base/scalar.h"
#include "render/camera.h"

#include <float.h>

static const double ROUND_OFF = 1e-9;     /* of a value, or of a pitch */
static const double HEADROOM = 0.05;      /* of the range, so that no curve runs along the edge */
static const double LEAST_SPAN = 1e-13;   /* of the time */
static const double LEAST_VALUE = 1e-290; /* so that a pitch is a normal number */

static PlotAxis with_ticks(double low, double high, double pitch)
{
    const double first = ceil(low / pitch - ROUND_OFF);
    return (PlotAxis){low, high, pitch, first, (int)(floor(high / pitch + ROUND_OFF) - first) + 1};
}

PlotAxis plot_axis_of_span(double from, double until, double room)
{
    if (until - from <= greater(LEAST_SPAN * fabs(until), LEAST_VALUE))
        until = from + greater(fabs(from), 1);
    return with_ticks(from, until, round_figure((until - from) / greater(room, 2)));
}

PlotAxis plot_axis_around(double lowest, double highest, double room, bool whole)
{
    if (!(highest - lowest > greater(ROUND_OFF * fabs(highest), LEAST_VALUE)))
        return plot_axis_of_values(lowest, highest, room, whole);
    const double margin = HEADROOM * (highest - lowest) / 2;
    return with_ticks(lowest - margin, highest + margin,
                      greater(round_figure((highest - lowest) / greater(room, 2)), whole));
}

PlotAxis plot_axis_of_values(double lowest, double highest, double room, bool whole)
{
    const double size = greater(fabs(lowest), fabs(highest));
    if (lowest > highest || size < LEAST_VALUE) {
        lowest = 0;
        highest = 1;
    } else if (highest - lowest < ROUND_OFF * size || highest - lowest > size / 2) {
        lowest = lesser(lowest, 0);
        highest = greater(highest, 0);
    }
    const double pitch = greater(round_figure((highest - lowest) / greater(room, 2)), whole);
    const bool dips = lowest < 0 && -lowest < HEADROOM * highest; /* too little for a tick below */
    const double first = dips ? 0 : floor(lowest / pitch + ROUND_OFF);
    const double last = greater(ceil(highest / pitch - ROUND_OFF), first + 1);
    const double headroom = HEADROOM * (last - first) * pitch;
    const double low = first == 0 && !dips ? 0 : lesser(first * pitch, lowest - headroom);
    return (PlotAxis){low, greater(last * pitch, highest + headroom), pitch, first,
                      (int)(last - first) + 1};
}

double plot_axis_tick(const PlotAxis *axis, int index)
{
    return (axis->first + index) * axis->pitch;
}

NumberText plot_axis_label(const PlotAxis *axis, int index)
{
    const double pitches = greater(fabs(axis->first), fabs(axis->first + axis->tick_count));
    const int digits = int_min((int)log10(greater(pitches, 1)) + 3, DBL_DIG);
    return number_short(plot_axis_tick(axis, index), digits);
}

double plot_axis_share(const PlotAxis *axis, double value)
{
    return (value - axis->low) / (axis->high - axis->low);
}
