/* The second half of the constraints' work, once the balls have advanced by `span`. */
#ifndef CAROM_PHYSICS_CONTACT_CONSTRAINT_RELAX_H
#define CAROM_PHYSICS_CONTACT_CONSTRAINT_RELAX_H

#include "physics/contact/state.h"

/* Turns the impulses to the new normals, and stops every approach and every stretching. The batches
 * then hold the impulses of the span. */
void relax_constraints(ContactSolver *solver, World *world, double span);

/* Once the twists have been taken: closes the books, ends the contacts that have parted, and heeds
 * those that are pressed hard. */
void relax_finish(ContactSolver *solver, World *world, double span);

#endif
