/* When things in free flight meet. The roots are taken in the form that does not cancel. */
#ifndef CAROM_PHYSICS_APPROACH_H
#define CAROM_PHYSICS_APPROACH_H

#include "base/scalar.h"
#include "base/vec2.h"

/* Two balls as one sees the other. All balls fall alike, so this motion is a straight line. */
typedef struct {
    double closing;      /* offset · velocity; negative while they approach */
    double clearance;    /* distance² − reach²; negative while they overlap */
    double discriminant; /* positive if the line passes within reach */
} Approach;

static inline Approach approach_of(Vec2 offset, Vec2 velocity, double reach)
{
    const double closing = vec2_dot(offset, velocity);
    const double clearance = vec2_square(offset) - reach * reach;
    return (Approach){closing, clearance, closing * closing - vec2_square(velocity) * clearance};
}

/* The time until an approaching pair touches; negative if it already has. */
static inline double approach_time(const Approach *approach)
{
    return approach->clearance / (sqrt(approach->discriminant) - approach->closing);
}

/* The time to cover `gap` from `speed` (positive) under `acceleration`, or infinity if the ball
 * turns back first. A negative gap gives how long ago it was covered. */
static inline double approach_time_to_cover(double gap, double speed, double acceleration)
{
    const double square = speed * speed + 2 * acceleration * gap;
    return square > 0 ? 2 * gap / (speed + sqrt(square)) : copysign(HUGE_VAL, gap);
}

#endif
