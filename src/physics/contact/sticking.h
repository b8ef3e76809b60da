/* Sticking, in the stepping solver. Balls are joined as they are at the end of the substep, since
 * their centre of mass has moved in the same way meanwhile. */
#ifndef CAROM_PHYSICS_CONTACT_STICKING_H
#define CAROM_PHYSICS_CONTACT_STICKING_H

#include "physics/contact/detect.h"

/* Joins the pairs among `suspects` that have hit, and all that overlap. That leaves vacancies. */
void sticking_join(const Substep *substep, const Slot *suspects, size_t count, Run *run);

#endif
