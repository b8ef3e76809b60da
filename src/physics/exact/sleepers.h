/* To the exact solver, a ball that sleeps is an obstacle with no slot. A ball that comes near one
 * ends its turn. */
#ifndef CAROM_PHYSICS_EXACT_SLEEPERS_H
#define CAROM_PHYSICS_EXACT_SLEEPERS_H

#include "physics/exact/state.h"

/* Makes the grid of them. Returns whether each of the world's balls is one, in a block for the
 * caller to free; NULL if none is. */
bool *sleepers_lay_out(ExactSolver *exact, const World *world);

/* Enters what they have borne since the epoch. */
void sleepers_enter(const ExactSolver *exact, World *world);

#endif
