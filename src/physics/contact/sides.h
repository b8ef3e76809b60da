/* The sides of the box, as particles. Each is a plane through its position. A free piston's Drive
 * is kept on the parabola of its particle. */
#ifndef CAROM_PHYSICS_CONTACT_SIDES_H
#define CAROM_PHYSICS_CONTACT_SIDES_H

#include "physics/contact/state.h"

/* Puts each on the parabola of its present stroke. */
void sides_aim(ContactSolver *solver, World *world);

/* Sets their twists to their velocities at the end of the substep, if nothing touched them. */
void sides_kick(ContactSolver *solver);

/* Keeps the twist of a free piston from taking it past an end of its travel at which it stands. */
void sides_stop(ContactSolver *solver, const World *world);

/* Puts the free pistons on the parabolas that end with their twists. Returns the time for which
 * the parabolas of all the sides hold. */
double sides_follow(ContactSolver *solver, World *world);

/* After an impact: if that has struck a free piston, the substep ends. */
void sides_take_impact(ContactSolver *solver, World *world);

/* Moves them to the present, which becomes the start. */
void sides_advance(ContactSolver *solver);

/* Takes the twists of the free pistons as their velocities. */
void sides_collect(ContactSolver *solver, World *world);

#endif
