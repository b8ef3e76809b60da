/* Tells which islands of touching balls have come to rest. */
#ifndef CAROM_PHYSICS_CONTACT_ISLANDS_H
#define CAROM_PHYSICS_CONTACT_ISLANDS_H

#include "physics/contact/batch.h"

/* What one ball has done since the last look. */
typedef struct {
    double stir;      /* how far it has moved or turned, in radii */
    double last_stir; /* the same, before that */
} Stir;

/* For each ball, the lowest index in its island if that is still, else NO_INDEX; in a block for the
 * caller to free. */
uint32_t *islands_find_still(const BatchList *list, const World *world, const Stir *stirs);

#endif
