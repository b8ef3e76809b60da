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
        Lanes differences[LANES];
#pragma GCC unroll 4
        for (unsigned lane = 0; lane < LANES; lane++)
            differences[lane] = chords[pairs[lane].b].lanes - chords[pairs[lane].a].lanes;
        const LaneMatrix chord =
            lanes_transpose(differences[0], differences[1], differences[2], differences[3]);
        const LaneVec2 end = lanes_nearest_copies((LaneVec2){chord.of[0], chord.of[1]}, period);
        const LaneVec2 move = {chord.of[2], chord.of[3]};
        const Lanes reach =
            (Lanes){pairs[0].reach, pairs[1].reach, pairs[2].reach, pairs[3].reach} + sag;
        for (unsigned lanes =
                 lanes_bits(lanes_dot(end, end) <= reach * reach + lanes_dot(move, move));
             lanes; lanes &= lanes - 1)
            places[found++] = first + (uint32_t)__builtin_ctz(lanes);
    }
    return found;
}
