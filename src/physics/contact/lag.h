/* A parabola keeps the forces of its start, while a link, a curved track or a peg's pull turns
 * them. The close of a substep makes up for that; a reading or an impact within it must do the
 * same. */
#ifndef CAROM_PHYSICS_CONTACT_LAG_H
#define CAROM_PHYSICS_CONTACT_LAG_H

#include "physics/contact/state.h"

/* m/s, to add to the present velocity of the parabola in a slot. */
Vec2 lag_of(const ContactSolver *solver, const World *world, uint32_t slot);

#endif
