/* What happens when neighbours touch, or a string comes taut: an impact by the one law, or rest. */
#ifndef CAROM_PHYSICS_CONTACT_IMPACT_STRIKE_H
#define CAROM_PHYSICS_CONTACT_IMPACT_STRIKE_H

#include "physics/contact/state.h"

void strike_neighbor(ContactSolver *solver, World *world, uint32_t index, Run *run);

/* Resolves all that is due round these balls, as after a snap or an edit. */
void strike_round(ContactSolver *solver, World *world, const uint32_t *slots, size_t count,
                  Run *run);

/* Ends a lasting contact at the present instant. Its balls are then to be predicted for again. */
void strike_release(ContactSolver *solver, World *world, uint32_t index);

#endif
