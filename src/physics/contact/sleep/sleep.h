/* Takes islands that are still and in balance out of the set that is awake, until something touches
 * them. */
#ifndef CAROM_PHYSICS_CONTACT_SLEEP_SLEEP_H
#define CAROM_PHYSICS_CONTACT_SLEEP_SLEEP_H

#include "physics/contact/sleep/islands.h"

/* Between substeps. It frees the list. */
void sleep_fall(ContactSolver *solver, World *world, StillIslands islands);

/* Wakes the island of a ball, with the forces that it had. Does nothing to any other slot. */
void sleep_wake(ContactSolver *solver, World *world, uint32_t slot);

#endif
