/* How a ball turns, about the axis that points out of the plane. */
#ifndef CAROM_PHYSICS_MODEL_SPIN_H
#define CAROM_PHYSICS_MODEL_SPIN_H

#include "physics/model/ball.h"

#include <stdbool.h>

#define DISK_INERTIA 0.5
#define BLOCK_INERTIA                                                                              \
    1e100 /* of a ball that never turns; past any that can be given as a number                    \
           */

typedef struct {
    double rate;    /* rad/s, anticlockwise */
    double angle;   /* rad, turned since time 0; it only serves to draw the ball */
    double inertia; /* the moment of inertia over m r² */
} Spin;

#define NO_SPIN ((Spin){0, 0, DISK_INERTIA})

static inline bool spin_is_plain(Spin spin)
{
    return spin.rate == 0 && spin.inertia == DISK_INERTIA;
}

/* kg m² */
static inline double spin_moment(const Ball *ball, Spin spin)
{
    return spin.inertia * ball->mass * ball->radius * ball->radius;
}

static inline double spin_energy(const Ball *ball, Spin spin)
{
    return spin_moment(ball, spin) * spin.rate * spin.rate / 2;
}

/* For a block it is exactly 0. */
static inline double spin_inverse_moment(const Ball *ball, Spin spin)
{
    return spin.inertia == BLOCK_INERTIA ? 0 : 1 / spin_moment(ball, spin);
}

#endif
