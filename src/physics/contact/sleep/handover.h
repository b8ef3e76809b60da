/* Leaves the balls that sleep in the world, for the exact solver to fly the others past them, and
 * takes them back as they were. */
#ifndef CAROM_PHYSICS_CONTACT_SLEEP_HANDOVER_H
#define CAROM_PHYSICS_CONTACT_SLEEP_HANDOVER_H

#include "physics/contact/state.h"

/* Whether nothing but a ball in flight could disturb them. */
static inline bool handover_is_safe(const World *world)
{
    return !world->rules.stick && !world_has_moving_sides(world);
}

/* The world must be up to date. */
void handover_leave_sleepers(const ContactSolver *solver, World *world);

/* As the solver starts, before it has any other contact. */
void handover_take_sleepers(ContactSolver *solver, World *world);

#endif
