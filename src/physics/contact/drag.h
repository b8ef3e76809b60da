/* The floor's drag on the balls that rest on it. */
#ifndef CAROM_PHYSICS_CONTACT_DRAG_H
#define CAROM_PHYSICS_CONTACT_DRAG_H

#include "physics/contact/batch.h"

/* Applies the last substep's impulses again, times `scale`. */
void drag_warm_start(BatchList *list, World *world, double scale);

/* Stops each slide, as far as its normal impulse allows. */
void drag_solve(BatchList *list, World *world);

#endif
