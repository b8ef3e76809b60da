/* Predicts what happens on the parabolas of an open substep. */
#ifndef CAROM_PHYSICS_CONTACT_IMPACT_PREDICT_H
#define CAROM_PHYSICS_CONTACT_IMPACT_PREDICT_H

#include "physics/contact/state.h"

/* As it opens: for the balls that would end it outside their cages. One that is slow enough to stay
 * in a new cage gets that at once, and needs no event. */
void predict_leaving(ContactSolver *solver, const World *world, const uint32_t *slots,
                     uint32_t count);

/* Then for every ball that is awake. */
void predict_all(ContactSolver *solver, const World *world);

/* For a ball whose parabola or neighbours have changed. What was predicted before is void. */
void predict_for(ContactSolver *solver, const World *world, uint32_t slot);

void predict_touch(ContactSolver *solver, const World *world, uint32_t index);

/* Whether nothing that it was predicted from has changed since. */
bool predict_stands(const ContactSolver *solver, const Due *due);

#endif
