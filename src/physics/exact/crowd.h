/* Impacts in which more than two bodies touch. */
#ifndef CAROM_PHYSICS_EXACT_CROWD_H
#define CAROM_PHYSICS_EXACT_CROWD_H

#include "physics/exact/state.h"

/* How many sides and obstacles a ball touches, at the world's time. */
unsigned crowd_fixtures_touching(ExactSolver *exact, World *world, const Ball *ball);

/* Resolves the impact of the bodies in two slots, which may be the same, and of all that it
 * reaches. Those that it changes plan again as their next event. Returns whether anything was
 * struck. */
bool crowd_strike(ExactSolver *exact, World *world, uint32_t a, uint32_t b, Run *run, Work *work);

/* Ends the collapse that a body is in. With nothing to press them together the balls then drift
 * apart, so the run can stay exact. */
void crowd_collapse(ExactSolver *exact, World *world, uint32_t slot, Work *work);

/* After either: whether its balls are to stay in contact, which is for the other solver. */
bool crowd_is_lasting(const ExactSolver *exact);

#endif
