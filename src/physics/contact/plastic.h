/* One plastic impact of many bodies at once: the least change of their velocities after which no
 * contact approaches. It is the limit of the endless hits of an inelastic collapse. */
#ifndef CAROM_PHYSICS_COLLIDE_PLASTIC_H
#define CAROM_PHYSICS_COLLIDE_PLASTIC_H

#include "physics/collide/law.h"

#include <stddef.h>

typedef struct {
    uint32_t a, b;  /* among the bodies */
    Vec2 normal;    /* from a to b */
    double speed;   /* m/s, the approach that closes no gap, as at a side that moves */
    double impulse; /* N s, already given to the bodies */
    double least;   /* N s; 0 for a contact that can only push */
    double mass, last_impulse, direction; /* the solver's own */
} PlasticContact;

/* Sweeps by Gauss-Seidel, with the nonsmooth conjugate-gradient step of Silcowitz-Hansen, Niebe and
 * Erleben, until no speed changes by more than `tolerance`. Returns the sweeps that it took. */
size_t plastic_solve(RigidBody *bodies, PlasticContact *contacts, size_t count, double tolerance,
                     size_t most_sweeps);

#endif
