/* One tick of the stepping solver: a survey, a substep, or a step in which all sleep. */
#ifndef CAROM_PHYSICS_CONTACT_TICK_H
#define CAROM_PHYSICS_CONTACT_TICK_H

#include "physics/contact/state.h"

/* On the solver's world. Adds its effort to `work`. */
bool tick_take(ContactSolver *contact, World *world, Run *run, Work *work, Error *error);

#endif
