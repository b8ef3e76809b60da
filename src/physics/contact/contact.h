/* The stepping solver, for worlds in which something rests, is jammed or is held. */
#ifndef CAROM_PHYSICS_CONTACT_CONTACT_H
#define CAROM_PHYSICS_CONTACT_CONTACT_H

#include "physics/solver.h"

/* It works on the world's own balls, in soft steps: see take_substep in tick.c. */
extern const SolverOps contact_solver;

#endif
