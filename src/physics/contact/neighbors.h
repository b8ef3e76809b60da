/* Keeps the list of neighbours true, one ball at a time, as balls move, come and go. */
#ifndef CAROM_PHYSICS_CONTACT_NEIGHBORS_H
#define CAROM_PHYSICS_CONTACT_NEIGHBORS_H

#include "physics/contact/state.h"

void neighbors_walk(ContactSolver *solver, Walk *walk);

/* Sizes the grid for the world's balls, which must be up to date, and lists them all afresh. */
void neighbors_plan(ContactSolver *solver, const World *world);

/* Gives a ball a cage about where it is now, and the neighbours of that. */
void neighbors_list(ContactSolver *solver, const World *world, uint32_t slot);

/* The same for one that has a cage already. */
void neighbors_relist(ContactSolver *solver, const World *world, uint32_t slot);

/* Takes out a ball that has no lasting contacts. */
void neighbors_unlist(ContactSolver *solver, uint32_t slot);

/* Takes one out of the set that its state had put it in, and gives it another state. If that is
 * NEIGHBOR_RESTING, its lane has only its slots. */
void neighbors_set_state(ContactSolver *solver, uint32_t index, NeighborState state);

#endif
