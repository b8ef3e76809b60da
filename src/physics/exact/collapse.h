/* Ends an inelastic collapse with one plastic impact of the balls that touch. With nothing to press
 * them together they then drift apart, so the run can stay exact. */
#ifndef CAROM_PHYSICS_EXACT_COLLAPSE_H
#define CAROM_PHYSICS_EXACT_COLLAPSE_H

#include "physics/exact/state.h"

/* Takes the ball in `slot`, which has just hit another at `speed`. Returns false if that has become
 * too much work, and another solver must take over. */
bool collapse_end(ExactSolver *exact, World *world, uint32_t slot, double speed, Work *work);

#endif
