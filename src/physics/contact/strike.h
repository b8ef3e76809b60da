/* The impacts of one substep.
 *
 * They are found afterwards, as overlaps. Each pair is taken back to where it touched, bounced by
 * the law, and brought forward again; that removes the overlap in proportion to the other ball's
 * mass, and costs no energy. The earliest goes first, and the other contacts of its balls are
 * looked at again, so a blow passes down a row within the substep. */
#ifndef CAROM_PHYSICS_CONTACT_STRIKE_H
#define CAROM_PHYSICS_CONTACT_STRIKE_H

#include "physics/contact/batch.h"
#include "physics/contact/schedule.h"

typedef struct {
    World *world;
    BatchList *list;
    const Schedule *schedule;
    uint8_t *supported; /* for each ball: a contact kept it from falling freely */
    Run *run;
    double span;        /* s, how far back an impact can lie */
    double *top_square; /* (m/s)², raised if an impact makes a ball the fastest */
} StrikeRequest;

/* Resolves the impacts among `suspects`, and those that they cause. Returns the work done. */
Work strike_all(const StrikeRequest *request, const Slot *suspects, size_t count);

#endif
