/* The beginner's shortcut, wrong on purpose: heavy balls fall faster, and momentum goes astray. */
#ifndef CAROM_PHYSICS_MIRROR_H
#define CAROM_PHYSICS_MIRROR_H

#include "physics/solver.h"

enum { MIRROR_MOST_BALLS = 2000 }; /* it tests all pairs */

#define MIRROR_STEPS_A_SECOND 100.0 /* simulated, whatever the timescale */

extern const SolverOps mirror_solver;

#endif
