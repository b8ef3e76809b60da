/* Lasting contacts across a restart of the solver, or a saved scene. */
#ifndef CAROM_PHYSICS_CONTACT_CONSTRAINT_SAVED_H
#define CAROM_PHYSICS_CONTACT_CONSTRAINT_SAVED_H

#include "physics/contact/state.h"

/* Leaves the loaded contacts in the world. It reads nothing else of that, so it may follow an edit.
 */
void saved_store(const ContactSolver *solver, World *world);

/* For a solver that has just started: makes a lasting contact of all that touch and rest, and gives
 * them the loads that the world has for them. */
void saved_restore(ContactSolver *solver, World *world);

#endif
