/* Keeps a moving side from crushing balls, or speeding them up without bound.
 *
 * It waits when its work within a fiftieth of a radius of its travel matches the world's energy, or
 * when that energy doubles within a hundredth of the room. It goes on when the force on it is well
 * short of doing that again. */
#ifndef CAROM_PHYSICS_MODEL_EFFORT_H
#define CAROM_PHYSICS_MODEL_EFFORT_H

#include "physics/model/world.h"

/* What an impulse on a side counts for in the ledger's `wall_impulse`. */
double effort_as_on_box(const World *world, double impulse, double time);

/* Enters an impulse on a side, as pressure and as its effort. That may make it wait. */
void effort_bear(World *world, Side side, double impulse, double time);

/* A bit for each Side that waits. */
unsigned effort_waiting(const World *world);

/* When a side that waits is next to be looked at; infinite if none waits. */
double effort_next_review(const World *world);

/* Lets those go on that are due and have room, given the deepest overlap. Returns whether any did.
 */
bool effort_review(World *world, double overlap);

#endif
