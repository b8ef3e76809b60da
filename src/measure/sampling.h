/* When to look at a run. */
#ifndef CAROM_MEASURE_SAMPLING_H
#define CAROM_MEASURE_SAMPLING_H

#include "base/scalar.h"

#include <float.h>
#include <math.h>

/* The first multiple of `spacing` that is clearly after `time`. */
static inline double time_after(double time, double spacing)
{
    /* Late in a run, a tiny spacing could be lost in the rounding of the time. */
    return greater((floor(time / spacing + 1e-6) + 1) * spacing, time * (1 + 4 * DBL_EPSILON));
}

#endif
