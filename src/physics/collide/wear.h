/* Tells a collapse or a jam from brisk motion.
 *
 * A high rate of hits is not enough: two elastic balls may rightly collide millions of times in an
 * instant. What marks the end is an unbroken run of short flights that is longer than restitution
 * and the masses can account for. */
#ifndef CAROM_PHYSICS_COLLIDE_WEAR_H
#define CAROM_PHYSICS_COLLIDE_WEAR_H

#include "physics/tolerances.h"

#include <math.h>
#include <stdbool.h>

/* How far such a run has got: from 0, to 1 when it has gone on too long. */
typedef double Wear;

/* After a hit that ended a flight of so many radii. `mass_ratio` is the greatest in the world. */
static inline Wear wear_after(Wear wear, double flight, double restitution, double mass_ratio)
{
    if (flight >= (restitution == 1 ? TINY_FLIGHT : SHORT_FLIGHT))
        return 0;
    return wear + (1 - restitution) / COLLAPSE_DECAY + 1 / (JAM_HITS + 4 * sqrt(mass_ratio));
}

static inline bool wear_is_complete(Wear wear)
{
    return wear >= 1;
}

#endif
