/* The sides of the box, as particles. Each is a plane through its position. */
#ifndef CAROM_PHYSICS_CONTACT_SIDES_H
#define CAROM_PHYSICS_CONTACT_SIDES_H

#include "physics/contact/state.h"

/* Puts each on the parabola of its present stroke. Returns the time for which all of those hold. */
double sides_aim(ContactSolver *solver, const World *world);

/* Sets their twists to their velocities at the end of the substep. */
void sides_kick(ContactSolver *solver);

/* Moves them to the present, which becomes the start. */
void sides_advance(ContactSolver *solver);

#endif
