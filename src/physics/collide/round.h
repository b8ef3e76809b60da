/* The impulses of one round of an impact, for a group of ties that share balls. */
#ifndef CAROM_PHYSICS_COLLIDE_ROUND_H
#define CAROM_PHYSICS_COLLIDE_ROUND_H

#include "physics/collide/cluster.h"

typedef struct {
    const uint32_t *ties;
    size_t count;
} Group;

/* Every touch in it must be approaching. A link that is being stretched snaps first, which is
 * plastic and takes the whole round. Returns whether anything was struck. */
bool round_strike(Cluster *cluster, Group group, Run *run);

/* A plastic impact with no friction. Returns false, having changed nothing, if there is none, as
 * when a side crushes a row. */
bool round_stop(Cluster *cluster, Group group);

#endif
