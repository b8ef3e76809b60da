#include "physics/contact/impact/search.h"

#include "physics/contact/constraint/batch.h"

uint32_t LANES_VARIANT(search_pairs)(WatchSet *watched, const Chord *chords, Vec2 period,
                                     double sag, uint32_t *places)
{
    const uint32_t count = watched->counts[KIND_PAIR];
    uint32_t found = 0;
    for (uint32_t spare = count; spare % LANES != 0; spare++)
        watched->pairs[spare] = (WatchedPair){FIXED_SLOT, FIXED_SLOT, (double)NAN};
    for (uint32_t first = 0; first < count; first += LANES) {
        const WatchedPair *pairs = &watched->pairs[first];
        Chord differences[LANES];
#pragma GCC unroll 4
        for (unsigned lane = 0; lane < LANES; lane++) {
            const Lanes difference =
                lanes_load(&chords[pairs[lane].b].end.x) - lanes_load(&chords[pairs[lane].a].end.x);
            differences[lane] =
                (Chord){{difference[0], difference[1]}, {difference[2], difference[3]}};
        }
        const Chord *d = differences;
        const LaneVec2 end =
            lanes_nearest_copies(lanes_gather(&d[0].end, &d[1].end, &d[2].end, &d[3].end), period);
        const LaneVec2 move = lanes_gather(&d[0].move, &d[1].move, &d[2].move, &d[3].move);
        const Lanes reach =
            (Lanes){pairs[0].reach, pairs[1].reach, pairs[2].reach, pairs[3].reach} + sag;
        for (unsigned lanes =
                 lanes_bits(lanes_dot(end, end) <= reach * reach + lanes_dot(move, move));
             lanes; lanes &= lanes - 1)
            places[found++] = first + (uint32_t)__builtin_ctz(lanes);
    }
    return found;
}
