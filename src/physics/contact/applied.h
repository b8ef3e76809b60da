/* The one place where forces enter, besides those of contacts, strings and rods.
 *
 * A force with a potential energy is part of a ball's field. Half of its kick is that of where the
 * substep starts, and half that of where it ends. Any other is constant through the substep, and
 * its work is lost, or added if it is the hand's. */
#ifndef CAROM_PHYSICS_CONTACT_APPLIED_H
#define CAROM_PHYSICS_CONTACT_APPLIED_H

#include "physics/contact/state.h"

/* Sets the fields for where the balls are, and corrects the kick of the `span` that ended there. */
void applied_update_fields(ContactSolver *solver, World *world, double span);

/* Adds to the twists what the other forces do in the substep. */
void applied_kick(ContactSolver *solver, const World *world);

/* Sets those that depend on velocity afresh, for a ball that has just been struck. */
void applied_follow(ContactSolver *solver, const World *world, uint32_t slot);

/* The longest substep in which attraction and drag change little enough. */
double applied_longest_substep(const ContactSolver *solver, const World *world);

#endif
