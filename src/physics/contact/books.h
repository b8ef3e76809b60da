/* Enters what the lasting forces do in the ledger and the tallies.
 *
 * The energy that contacts take is lost. Any that they make, and the error of fields and of links
 * that hold, is left to the drift. */
#ifndef CAROM_PHYSICS_CONTACT_BOOKS_H
#define CAROM_PHYSICS_CONTACT_BOOKS_H

#include "physics/contact/state.h"

/* For a contact that ends within a substep: its force has acted for this long. */
void books_enter_contact(ContactSolver *solver, World *world, const Neighbor *neighbor, Vec2 force,
                         double duration);

/* As a contact falls asleep or wakes, at the start of the substep. */
void books_enter_dormant(ContactSolver *solver, World *world, Neighbor *neighbor, bool sleeps);

/* Before the balls advance, and when the hand's ball is about to go. */
void books_enter_hand(ContactSolver *solver, World *world);

/* Before the balls advance: the work of gravity along a channel. */
void books_enter_slope(ContactSolver *solver, World *world);

/* After the relaxing, of a substep that lasted `span` and whose impulses are in the batches.
 * Returns the work that the contacts did. */
double books_close(ContactSolver *solver, World *world, double span);

/* Makes the ledger what it would be if the substep ended now, as a preview. */
void books_show(ContactSolver *solver, World *world);

/* The same for what is pending in the tallies, which the run never reads. */
void books_show_tallies(const ContactSolver *solver, World *world);

/* The pull of the balls on the pegs that attract them. Call it before they are advanced. */
void books_enter_attractions(const ContactSolver *solver, World *world);

#endif
