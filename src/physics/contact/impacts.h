/* Resolves the impacts of one substep.
 *
 * They are found afterwards, as overlaps. Each pair is taken back to where it touched, bounced by
 * the law, and brought forward again; that removes the overlap in proportion to the other ball's
 * mass, and costs no energy. The earliest goes first, and the other contacts of its balls are
 * looked at again, so a hit passes down a row within the substep. */
#ifndef CAROM_PHYSICS_CONTACT_IMPACTS_H
#define CAROM_PHYSICS_CONTACT_IMPACTS_H

#include "physics/contact/detect.h"

/* What is carried from one substep's impacts to the next's. */
typedef struct {
    double top_square;     /* (m/s)², of the fastest ball; an impact may raise it */
    double cluster_budget; /* the work that plastic impacts of clusters may still take */
    double support_work;   /* J, done by resting contacts meanwhile; the caller clears it */
} ImpactState;

/* Resolves the impacts among `suspects`, and those that they cause. Returns the work done. */
Work impacts_resolve(const Substep *substep, const Slot *suspects, size_t count, Run *run,
                     ImpactState *state);

#endif
