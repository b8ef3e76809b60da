/* One substep of the stepping solver, in three kinds of tick.
 *
 * Opening finds the forces, and so a parabola for each ball. What is due on those then happens in
 * order of time, exactly. Closing moves the balls, and gives the second half of each kick along the
 * new normals. For strings, rods and curved tracks that is RATTLE, and all of it is second order.
 */
#ifndef CAROM_PHYSICS_CONTACT_STEP_H
#define CAROM_PHYSICS_CONTACT_STEP_H

#include "physics/contact/state.h"

void step_open(ContactSolver *solver, World *world, Run *run);

/* The time from the start of an open substep at which its next tick falls. */
double step_next(ContactSolver *solver);

/* Takes that tick, at the present time. */
void step_continue(ContactSolver *solver, World *world, Run *run);

#endif
