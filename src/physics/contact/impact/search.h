/* Finds which of the watched pairs may touch in a substep. A pair that touches on the way ends no
 * farther apart than that and its move allow. */
#ifndef CAROM_PHYSICS_CONTACT_IMPACT_SEARCH_H
#define CAROM_PHYSICS_CONTACT_IMPACT_SEARCH_H

#include "physics/contact/neighbor.h"

/* `sag` is how far a path may stray from its chord. Lists their places, and returns their count. */
typedef uint32_t PairSearch(WatchSet *watched, const Chord *chords, Vec2 period, double sag,
                            uint32_t *places);

PairSearch search_pairs_plain, search_pairs_avx2;

#endif
