/* Keeps strings and rods at their lengths, by Andersen's RATTLE: one impulse aims each at its
 * length for the end of the substep, and one there takes out the speed along it. That loses no
 * energy.
 *
 * Both work on the twists, by a direct solve. Where held balls touch something, each is done again
 * after the contacts, so that the links have the last word. */
#ifndef CAROM_PHYSICS_CONTACT_JOINT_RATTLE_H
#define CAROM_PHYSICS_CONTACT_JOINT_RATTLE_H

#include "physics/contact/state.h"

/* Sees which strings are taut, and gives the last substep's tensions again. */
void rattle_begin(ContactSolver *solver, const World *world);

void rattle_aim(ContactSolver *solver, const World *world);

/* After the balls have advanced by `span`: turns the second half of each impulse to the new
 * direction. */
void rattle_turn(ContactSolver *solver, const World *world, double span);

void rattle_project(ContactSolver *solver);

/* Takes the tensions, and enters the virial. */
void rattle_end(ContactSolver *solver, World *world, double span);

/* Whether a held ball has a lasting contact. */
bool rattle_is_touched(const ContactSolver *solver);

#endif
