/* Takes in a change of which balls there are, or of which sleep. */
#ifndef CAROM_PHYSICS_CONTACT_REGROUP_H
#define CAROM_PHYSICS_CONTACT_REGROUP_H

#include "physics/contact/state.h"

/* On the whole world, between runs. */
void regroup_whole(ContactSolver *contact, World *world);
/* On the solver's world, in the middle of a run. */
void regroup_in_run(ContactSolver *contact, World *world);

#endif
