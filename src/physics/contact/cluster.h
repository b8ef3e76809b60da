/* Ends an inelastic collapse with one plastic impact of all the balls that touch. */
#ifndef CAROM_PHYSICS_CONTACT_CLUSTER_H
#define CAROM_PHYSICS_CONTACT_CLUSTER_H

#include "physics/contact/detect.h"
#include "physics/contact/plastic.h"

/* Starts as zeros, and serves for one substep. */
typedef struct {
    uint32_t *balls; /* the index of each body; body 0 stands for all that is fixed */
    RigidBody *bodies;
    uint32_t *body_of; /* for each ball; 0 outside the cluster */
    uint32_t body_count;
    Slot *slots; /* of each contact */
    PlasticContact *contacts;
    size_t contact_count;
} Cluster;

/* Gathers the balls that touched `ball`, or touched those up to a mass of `heaviest`, at the start
 * of the substep's span, and finds their velocities after the impact, which is entered in the
 * ledger. The caller must then give the balls those. Returns false, having changed nothing, if that
 * needs more work than `budget` has left. */
bool cluster_collide(Cluster *cluster, const Substep *substep, uint32_t ball, double heaviest,
                     double speed, double *budget);

void cluster_free(Cluster *cluster);

#endif
