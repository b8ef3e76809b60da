/* Sticking, in the exact solver's slots. */
#ifndef CAROM_PHYSICS_EXACT_MERGE_H
#define CAROM_PHYSICS_EXACT_MERGE_H

#include "physics/exact/state.h"

/* Joins two bodies that touch now, and then any that the new ball overlaps. This may take a new
 * layout, so no slot is good afterwards. Returns the work done. */
Work merge_slots(ExactSolver *exact, World *world, uint32_t a, uint32_t b, Run *run);

#endif
