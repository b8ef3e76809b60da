/* An explosion between two balls. */
#ifndef CAROM_PHYSICS_COLLIDE_BURST_H
#define CAROM_PHYSICS_COLLIDE_BURST_H

#include "physics/collide/impact.h"

/* Drives the balls at these indices apart along their line of centres, so that their kinetic energy
 * rises by `energy`. Enters that as added, and tells the run's listener. */
void burst_apart(World *world, uint32_t a, uint32_t b, double energy, Run *run);

#endif
