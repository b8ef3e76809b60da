/* The one law for an impact of any number of bodies, linked or not: Generalized Reflections, after
 * Smith, Kaufman, Vouga, Tamstorf and Grinspun.
 *
 * Each round takes the touches that approach, and the rods and taut strings that join them. It
 * finds the plastic impulses, and gives 1 + e times those. Rounds go on until nothing approaches.
 */
#ifndef CAROM_PHYSICS_COLLIDE_REFLECTION_H
#define CAROM_PHYSICS_COLLIDE_REFLECTION_H

#include "physics/collide/cluster.h"

/* Starts from the members that are there. It changes their velocities and spins, enters every hit
 * and tells the run's listener. Returns whether anything was struck. */
bool reflection_resolve(Cluster *cluster, Run *run);

/* Ends a collapse or a jam with one plastic impact of all that touch. It is lost, and is no hit. */
void reflection_collapse(Cluster *cluster);

#endif
