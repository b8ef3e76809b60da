/* Moves balls between the world and the exact solver's slots. */
#ifndef CAROM_PHYSICS_EXACT_SLOTS_H
#define CAROM_PHYSICS_EXACT_SLOTS_H

#include "physics/exact/state.h"

/* Takes the balls from the world afresh: a new epoch, a new grid and a new order. */
void slots_lay_out(ExactSolver *exact, World *world);

/* The world's time from the epoch. At an event, the event's own is the more precise. */
double slots_present(const ExactSolver *exact, const World *world);

/* Moves a ball on in any world, and enters the work of its flight. `spin` may be NULL. */
void slots_fly(const ExactSolver *exact, World *world, Ball *ball, Spin *spin, double duration);

/* Writes one ball as it is at `now`, and enters what its flight has lost. */
void slots_write(const ExactSolver *exact, World *world, uint32_t slot, double now);

/* Writes the balls as they are at the world's time, and closes the world's vacancies. */
void slots_read(ExactSolver *exact, World *world);

/* Gives a slot to the world's ball at `index`, as it is at the world's time. Returns the slot, or
 * NO_INDEX if it takes a new layout to do that well. */
uint32_t slots_add(ExactSolver *exact, const World *world, uint32_t index);

/* Gives a body a new velocity and spin now. It plans again as its next event. */
void slots_redirect(ExactSolver *exact, World *world, uint32_t slot, Vec2 velocity, double spin);

void slots_remove(ExactSolver *exact, uint32_t slot);

#endif
