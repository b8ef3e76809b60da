/* The stepping solver, for worlds in which something rests, is jammed, is linked or is held. */
#ifndef CAROM_PHYSICS_CONTACT_CONTACT_H
#define CAROM_PHYSICS_CONTACT_CONTACT_H

#include "physics/model/force.h"
#include "physics/solver.h"

/* It keeps the balls itself; the world's copies are stale until they are read. See step.h. */
extern const SolverOps contact_solver;

/* Each takes the solver's state. */

/* Whether its forces are known. They are not before its first tick, or just between two substeps.
 */
bool contact_has_forces(const void *state);

/* Takes the tick that finds them. */
void contact_find_forces(void *state, World *world);

/* Those of contacts, links and the hand. */
void contact_visit_forces(void *state, const World *world, ForceVisit *visit, void *context);

/* As it hands over. The world must be up to date. */
void contact_leave_sleepers(const void *state, World *world);

/* After loading: points it at what it borrows from the world, which has a new address. */
void contact_rebind(void *state, const World *world);

/* Whether every ball has stopped, or would sleep but for a free piston that rests on it. */
bool contact_is_still(const void *state);

#endif
