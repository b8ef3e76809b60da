#include "physics/contact/islands.h"

#include "base/memory.h"

#include <stdlib.h>

enum { FEW_BALLS = 16 };
static const double TOUCHING = 1e-6; /* of the radius */

/* The most stir of a ball that is still. One that bears on fewer than two things may be sliding for
 * good, or starting to fall off; among few balls, that is all there is to watch. */
static const double STILL_IF_WEDGED = 5e-5;
static const double STILL_IF_LOOSE = 1e-6;
static const double STILL_AMONG_FEW = 1e-10;

typedef struct {
    uint32_t parent;
    uint32_t loads; /* the ball's loaded contacts */
    /* Of the island that it stands for. */
    uint32_t size;
    double wedged_stir, loose_stir, last_stir;
} Member;

static uint32_t root_of(Member *members, uint32_t ball)
{
    while (members[ball].parent != ball)
        ball = members[ball].parent = members[members[ball].parent].parent;
    return ball;
}

static void join(Member *members, const BatchList *list, const World *world, Slot slot)
{
    const Batch *batch = &list->batches[slot / LANES];
    const unsigned lane = slot % LANES;
    const uint32_t a = batch->a[lane];
    const uint32_t b = batch->b[lane];
    const bool loaded = batch->normal_impulse[lane] > 0;
    members[a].loads += loaded;
    if (batch_kind(list, slot / LANES) == CONSTRAINT_FIXTURE)
        return;
    members[b].loads += loaded;
    const double range = batch->reach[lane] + TOUCHING * world->balls[a].radius;
    if (!loaded &&
        vec2_square(vec2_sub(world->balls[a].position, world->balls[b].position)) > range * range)
        return;
    const uint32_t roots[] = {root_of(members, a), root_of(members, b)};
    members[roots[roots[0] < roots[1]]].parent = roots[roots[0] >= roots[1]];
}

static bool is_still(const Member *island)
{
    const double stir = greater(island->wedged_stir, island->loose_stir);
    /* The give of its contacts adds up through the depth of a pile, which sways by that much. */
    const double depth = sqrt(greater((double)island->size / FEW_BALLS, 1));
    return island->wedged_stir <= depth * STILL_IF_WEDGED &&
           island->loose_stir <= (island->size > FEW_BALLS ? STILL_IF_LOOSE : STILL_AMONG_FEW) &&
           stir <= greater(island->last_stir, STILL_AMONG_FEW);
}

uint32_t *islands_find_still(const BatchList *list, const World *world, const Stir *stirs)
{
    Member *members = memory_aligned(world->count, sizeof *members);
    for (uint32_t i = 0; i < world->count; i++)
        members[i] = (Member){.parent = i};
    for (Slot slot = 0; slot < list->count * LANES; slot++)
        if (!batch_lane_is_spare(&list->batches[slot / LANES], slot % LANES))
            join(members, list, world, slot);
    for (uint32_t i = 0; i < world->count; i++) {
        Member *island = &members[root_of(members, i)];
        double *stir = members[i].loads > 1 ? &island->wedged_stir : &island->loose_stir;
        *stir = world->tags[i].id == world->grip.ball ? HUGE_VAL : greater(*stir, stirs[i].stir);
        island->last_stir = greater(island->last_stir, stirs[i].last_stir);
        island->size++;
    }
    uint32_t *islands = memory_aligned(world->count, sizeof *islands);
    for (uint32_t i = 0; i < world->count; i++) {
        const uint32_t root = root_of(members, i);
        islands[i] = is_still(&members[root]) ? root : NO_INDEX;
    }
    free(members);
    return islands;
}
