#include "physics/contact/verlet.h"

#include "base/memory.h"
#include "base/scalar.h"
#include "physics/contact/turning.h"

#include <stdlib.h>
#include <string.h>

enum { GRID_USES = 64, PATIENCE = 48, PAIR_WORK = 6 };
/* In planned radii. A thick skin lasts longer, but every pair in it costs time in each sweep. */
static const double THINNEST_SKIN = 0.04;
static const double THICKEST_SKIN = 1.5;
static const double ALWAYS_CLOSE = 0.06; /* of the skin */
static const double LIFE = 32; /* substeps that the fastest ball takes to cross the skin */

void verlet_walk(VerletList *verlet, Walk *walk)
{
    batch_list_walk(&verlet->list, walk);
    WALK_ARRAY(walk, verlet->anchors, verlet->list.balls);
    WALK_ARRAY(walk, verlet->listed_as, verlet->balls);
    grid_walk(&verlet->grid, walk);
    if (walk->kind == WALK_FREE)
        batch_list_walk(&verlet->spare, walk);
    else if (walk->kind == WALK_COPY || walk->kind == WALK_LOAD)
        verlet->spare = (BatchList){0};
    verlet->pairs.items = walk_scratch(walk, verlet->pairs.items, &verlet->pairs.capacity);
}

void verlet_renumber(VerletList *verlet, const uint32_t *new_indices, uint32_t count)
{
    uint32_t *listed_as = memory_aligned(count, sizeof *listed_as);
    for (uint32_t i = 0; i < count; i++)
        listed_as[i] = NO_INDEX;
    for (uint32_t i = 0; i < verlet->balls; i++)
        if (new_indices[i] != NO_INDEX)
            listed_as[new_indices[i]] = verlet->listed_as[i];
    free(verlet->listed_as);
    verlet->listed_as = listed_as;
    verlet->balls = count;
}

/* Moves the pairs that are likely to touch in the list's `life` to the front, and counts them. A
 * wrong guess costs only time. */
static size_t put_close_first(PairList *pairs, const World *world, double skin, double life)
{
    size_t close = 0;
    for (size_t i = 0; i < pairs->count; i++) {
        const Pair pair = pairs->items[i];
        const Ball *a = &world->balls[pair.a];
        const Ball *b = &world->balls[pair.b];
        const double range = a->radius + b->radius + ALWAYS_CLOSE * skin +
                             vec2_length(vec2_sub(b->velocity, a->velocity)) * life;
        pairs->items[i] = pairs->items[close];
        pairs->items[close] = pair;
        close +=
            vec2_square(rules_offset(&world->rules, a->position, b->position)) <= range * range;
    }
    return close;
}

bool verlet_update(VerletList *verlet, const World *world, const Schedule *schedule, double neared,
                   double top_speed, Work *work)
{
    const double radius = schedule->planned_radius;
    const double skin =
        clamp(LIFE * top_speed * schedule->substep, THINNEST_SKIN * radius, THICKEST_SKIN * radius);
    const bool wasteful = ++verlet->age > PATIENCE && verlet->skin > 2 * skin;
    double advance = 0;
    for (Side side = SIDE_LEFT; side < SIDE_NONE; side++)
        advance = greater(advance, world->rules.insets[side] - verlet->insets[side]);
    if (neared + advance <= verlet->skin && !wasteful)
        return true;

    if (verlet->grid_uses_left == 0 || isinf(neared)) {
        grid_plan(&verlet->grid, world, THICKEST_SKIN * radius);
        verlet->grid_uses_left = GRID_USES;
    }
    verlet->grid_uses_left--;
    if (!pairs_find(&verlet->pairs, &verlet->grid, world, skin, work))
        return false;
    const BatchList old = verlet->list;
    verlet->list = verlet->spare;
    verlet->spare = old;
    const double life = lesser(skin / 2 / top_speed, PATIENCE * schedule->substep);
    const size_t close = put_close_first(&verlet->pairs, world, skin, life);
    batch_list_build(&verlet->list, &(FormerList){&old, verlet->listed_as}, &verlet->pairs, close,
                     world, skin);
    if (world->spins)
        turning_prepare(&verlet->list, world);
    verlet->anchors = memory_resize(verlet->anchors, world->count, sizeof(Vec2));
    for (uint32_t i = 0; i < world->count; i++) {
        verlet->anchors[i] = world->balls[i].position;
        verlet->listed_as[i] = i;
    }
    memcpy(verlet->insets, world->rules.insets, sizeof verlet->insets);
    verlet->skin = skin;
    verlet->age = 0;
    *work += verlet->pairs.count * PAIR_WORK;
    return true;
}
