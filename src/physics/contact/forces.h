/* Shows the forces of contacts, links and the hand, as they are at the present instant. */
#ifndef CAROM_PHYSICS_CONTACT_FORCES_H
#define CAROM_PHYSICS_CONTACT_FORCES_H

#include "physics/contact/state.h"
#include "physics/model/force.h"

/* The substep must be open, and the world read. It changes no later bit of the run. */
void forces_visit(ContactSolver *solver, const World *world, ForceVisit *visit, void *context);

/* The world must be up to date. */
Force forces_of_contact(const ContactSolver *solver, const World *world, const Neighbor *neighbor,
                        Vec2 normal, Load load);

#endif
