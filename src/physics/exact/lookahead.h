/* Plans what a ball meets next of the apparatus. */
#ifndef CAROM_PHYSICS_EXACT_LOOKAHEAD_H
#define CAROM_PHYSICS_EXACT_LOOKAHEAD_H

#include "physics/exact/state.h"

/* Fills in the ball's ApparatusPlan, and returns the work done. */
Work lookahead_plan(ExactSolver *exact, const World *world, uint32_t slot);

#endif
