/* Finds the islands of touching and linked balls that are still and in balance. */
#ifndef CAROM_PHYSICS_CONTACT_SLEEP_ISLANDS_H
#define CAROM_PHYSICS_CONTACT_SLEEP_ISLANDS_H

#include "physics/contact/state.h"

typedef struct {
    uint32_t *slots; /* one ball of each; `next_asleep` leads round the rest */
    uint32_t count;
} StillIslands;

/* Between the relaxing of a whole substep and the taking of its twists. It looks only now and then.
 */
StillIslands islands_find_still(ContactSolver *solver, const World *world);

/* All those that anything holds, however they move. */
StillIslands islands_find_borne(ContactSolver *solver);

#endif
