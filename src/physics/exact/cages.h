/* Neighbour lists for a dense gas, after Donev, Torquato and Stillinger. */
#ifndef CAROM_PHYSICS_EXACT_CAGES_H
#define CAROM_PHYSICS_EXACT_CAGES_H

#include "physics/exact/state.h"

/* How far a ball may go from its anchor; 0 if cages do not suit the world. */
double cages_reach_for(const World *world);

/* Enters a ball that has its cell, but is not yet in the grid, in the lists. Sets `too_crowded` if
 * one is full. */
void cages_link(ExactSolver *exact, uint32_t slot, Vec2 anchor);

void cages_unlink(ExactSolver *exact, uint32_t slot);

/* Gives a ball that has reached the side of its cage a new one. Returns the work done. */
Work cages_renew(ExactSolver *exact, const Rules *rules, uint32_t slot);

#endif
