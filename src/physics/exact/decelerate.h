/* Exact flight under `deceleration`. Each ball has its own acceleration, so two meet at the root
 * of a quartic; and a stop is a change of course, like a hit. */
#ifndef CAROM_PHYSICS_EXACT_DECELERATE_H
#define CAROM_PHYSICS_EXACT_DECELERATE_H

#include "physics/collide/flight.h"
#include "physics/exact/state.h"

/* Moves a ball and its spin on, and enters what that loses. `spin` may be NULL. */
void decelerate_fly(World *world, Ball *ball, Spin *spin, double duration);

/* The ball in a slot as it is now, and how it goes on until it stops. */
Flight decelerate_flight(const ExactSolver *exact, uint32_t slot, double *until_stop);

/* Does what predict does. */
double decelerate_predict(ExactSolver *exact, uint32_t slot, Face entered, Work *work);

#endif
