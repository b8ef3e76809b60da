/* When a ball in free flight covers a gap. The root is taken in the form that does not cancel. */
#ifndef CAROM_PHYSICS_APPROACH_H
#define CAROM_PHYSICS_APPROACH_H

#include "base/scalar.h"
#include "base/vec2.h"

/* The time to cover `gap` from `speed` (positive) under `acceleration`, or infinity if the ball
 * turns back first. A negative gap gives how long ago it was covered. */
static inline double approach_time_to_cover(double gap, double speed, double acceleration)
{
    const double square = speed * speed + 2 * acceleration * gap;
    return square > 0 ? 2 * gap / (speed + sqrt(square)) : copysign(HUGE_VAL, gap);
}

#endif
