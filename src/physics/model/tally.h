/* What balls have done to a side or an obstacle since time 0. */
#ifndef CAROM_PHYSICS_MODEL_TALLY_H
#define CAROM_PHYSICS_MODEL_TALLY_H

#include "base/vec2.h"

#include <stdint.h>

typedef struct {
    Vec2 booked;  /* N s */
    Vec2 pending; /* N s, of lasting forces that the solver has yet to book */
    uint64_t hits;
} Tally;

/* Of hits and lasting forces together. Take it from a world that the engine has just given. */
static inline Vec2 tally_impulse(const Tally *tally)
{
    return vec2_add(tally->booked, tally->pending);
}

#endif
