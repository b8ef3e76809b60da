/* The one rule for hit or rest.
 *
 * An approach is rest if the pair's own normal acceleration would build it up within a tiny part of
 * a radius, as the rebound would then rise no higher than that. */
#ifndef CAROM_PHYSICS_CONTACT_IMPACT_REST_H
#define CAROM_PHYSICS_CONTACT_IMPACT_REST_H

#include "physics/contact/encounter.h"

/* `speed` is that of approach or of parting. */
bool rest_holds(const ContactSolver *solver, const World *world, const Neighbor *neighbor,
                const Encounter *encounter, double speed);

/* The same for the speed at which a string or a rod is being stretched. */
bool rest_holds_joint(const ContactSolver *solver, const Joint *joint, double speed);

/* Of the balls that a warm side sends off; 0 for any other neighbour. */
double rest_thermal_speed(const ContactSolver *solver, const World *world,
                          const Neighbor *neighbor);

/* Whether a link turns its ball away before it has gone in by more than its path is sure. A hit
 * there would turn it right back, however slight. */
bool rest_is_graze(const ContactSolver *solver, const Neighbor *neighbor,
                   const Encounter *encounter);

#endif
