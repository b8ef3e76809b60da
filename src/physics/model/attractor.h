/* A peg that attracts every ball by the inverse square of its distance, or repels it. */
#ifndef CAROM_PHYSICS_MODEL_ATTRACTOR_H
#define CAROM_PHYSICS_MODEL_ATTRACTOR_H

#include "base/vec2.h"

#include <stdint.h>

enum { MOST_ATTRACTORS = 32 };

typedef struct {
    Vec2 centre;
    double strength; /* m³/s², GM */
    double radius;   /* m, of the peg */
    uint32_t id;
} Attractor;

/* J/kg */
static inline double attractor_potential(const Attractor *peg, Vec2 place)
{
    return -peg->strength / vec2_length(vec2_sub(peg->centre, place));
}

/* m/s² */
static inline Vec2 attractor_field(const Attractor *peg, Vec2 place)
{
    const Vec2 offset = vec2_sub(peg->centre, place);
    const double square = vec2_square(offset);
    return vec2_scale(offset, peg->strength / (square * sqrt(square)));
}

#endif
