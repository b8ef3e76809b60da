/* What one ball, side or obstacle has of its own, in place of the world's material. */
#ifndef CAROM_PHYSICS_MODEL_SURFACE_H
#define CAROM_PHYSICS_MODEL_SURFACE_H

#include <math.h>
#include <stdbool.h>

/* The value of a key that was not given. */
#define UNSET HUGE_VAL

typedef struct {
    double restitution, friction; /* or UNSET */
} Surface;

#define PLAIN_SURFACE ((Surface){UNSET, UNSET})

static inline bool surface_is_plain(Surface surface)
{
    return surface.restitution == UNSET && surface.friction == UNSET;
}

#endif
