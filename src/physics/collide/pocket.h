/* Takes out the balls that enter a pocket. */
#ifndef CAROM_PHYSICS_COLLIDE_POCKET_H
#define CAROM_PHYSICS_COLLIDE_POCKET_H

#include "physics/collide/flight.h"
#include "physics/model/world.h"

static inline bool pocket_any(const World *world)
{
    return world->apparatus.lists[THING_POCKET].count > 0;
}

typedef struct {
    double delay;    /* s */
    uint32_t pocket; /* its index */
} PocketEntry;

/* When a flight first enters one, up to `limit`; else infinity. In a periodic world it must go less
 * than a period in that time. */
PocketEntry pocket_next(const World *world, const Flight *flight, double limit);

/* Vacates the place of the ball at `index`, which is now as given, and enters that in the ledger.
 */
void pocket_take(World *world, uint32_t pocket, uint32_t index, const Ball *ball, Spin spin);

#endif
