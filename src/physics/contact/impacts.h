/* Resolves the impacts of one substep.
 *
 * They are found afterwards, as overlaps. Each pair is taken back to where it touched, bounced by
 * the law, and brought forward again; that removes the overlap in proportion to the other ball's
 * mass, and costs no energy. The earliest goes first, and the other contacts of its balls are
 * looked at again, so a hit passes down a row within the substep. */
#ifndef CAROM_PHYSICS_CONTACT_IMPACTS_H
#define CAROM_PHYSICS_CONTACT_IMPACTS_H

#include "physics/contact/detect.h"

/* Resolves the impacts among `suspects`, and those that they cause. Raises `top_square`, in
 * (m/s)², if one makes a ball the fastest. Returns the work done. */
Work impacts_resolve(const Substep *substep, const Slot *suspects, size_t count, Run *run,
                     double *top_square);

#endif
