/* Predicts what happens on the parabolas of an open substep. */
#ifndef CAROM_PHYSICS_CONTACT_IMPACT_PREDICT_H
#define CAROM_PHYSICS_CONTACT_IMPACT_PREDICT_H

#include "physics/contact/state.h"

/* As it opens: for every ball that is awake. The first of the solver's `places` are the slots of
 * those that are `leaving` their cages. */
void predict_all(ContactSolver *solver, const World *world, uint32_t leaving);

/* For a ball whose parabola or neighbours have changed. What was predicted before is void. */
void predict_for(ContactSolver *solver, const World *world, uint32_t slot);

void predict_touch(ContactSolver *solver, const World *world, uint32_t index);

/* Whether nothing that it was predicted from has changed since. */
bool predict_stands(const ContactSolver *solver, const Due *due);

#endif
