/* Two balls that hit become one. */
#ifndef CAROM_PHYSICS_COLLIDE_STICK_H
#define CAROM_PHYSICS_COLLIDE_STICK_H

#include "physics/collide/impact.h"

/* The collision's balls and spins must be the world's own. Enters the hit, vacates the place of
 * the higher id, and returns the index of the ball that is left. That is clear of the fixtures, but
 * may overlap other balls. */
uint32_t stick_together(World *world, const Collision *collision, Run *run);

/* The collision of two of the world's balls as they are now. */
Collision stick_collision(World *world, uint32_t a, uint32_t b);

#endif
