#include "physics/contact/neighbors.h"

#include "base/memory.h"
#include "base/scalar.h"

#include <stdlib.h>

enum { GRID_USES = 64, PATIENCE = 48, PAIR_WORK = 6 };
/* In smallest radii. A thick skin lasts longer, but every pair in it costs time in each sweep. */
static const double THINNEST_SKIN = 0.04;
static const double THICKEST_SKIN = 1.5;
static const double ALWAYS_CLOSE = 0.06; /* of the skin */
static const double LIFE = 32; /* substeps that the fastest ball takes to cross the skin */

Neighbors neighbors_copy(const Neighbors *neighbors)
{
    Neighbors copy = *neighbors;
    copy.list = batch_list_copy(&neighbors->list);
    copy.anchors = memory_copy(neighbors->anchors, neighbors->list.balls, sizeof(Vec2));
    copy.grid = grid_copy(&neighbors->grid);
    copy.spare = (BatchList){0};
    copy.pairs = (PairList){0};
    return copy;
}

void neighbors_free(Neighbors *neighbors)
{
    batch_list_free(&neighbors->list);
    batch_list_free(&neighbors->spare);
    grid_free(&neighbors->grid);
    free(neighbors->anchors);
    free(neighbors->pairs.items);
}

size_t neighbors_bytes(const Neighbors *neighbors)
{
    return batch_list_bytes(&neighbors->list) + neighbors->list.balls * sizeof(Vec2) +
           grid_bytes(&neighbors->grid);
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

bool neighbors_update(Neighbors *neighbors, const World *world, const Schedule *schedule,
                      double neared, double top_speed, Work *work)
{
    const double radius = schedule->smallest_radius;
    const double skin =
        clamp(LIFE * top_speed * schedule->substep, THINNEST_SKIN * radius, THICKEST_SKIN * radius);
    const bool wasteful = ++neighbors->age > PATIENCE && neighbors->skin > 2 * skin;
    if (neared <= neighbors->skin && !wasteful)
        return true;

    if (neighbors->grid_uses_left == 0 || isinf(neared)) {
        grid_plan(&neighbors->grid, world, THICKEST_SKIN * radius);
        neighbors->grid_uses_left = GRID_USES;
    }
    neighbors->grid_uses_left--;
    if (!pairs_find(&neighbors->pairs, &neighbors->grid, world, skin, work))
        return false;
    const BatchList old = neighbors->list;
    neighbors->list = neighbors->spare;
    neighbors->spare = old;
    const double life = lesser(skin / 2 / top_speed, PATIENCE * schedule->substep);
    const size_t close = put_close_first(&neighbors->pairs, world, skin, life);
    batch_list_build(&neighbors->list, &old, &neighbors->pairs, close, world, skin);
    neighbors->anchors = memory_resize(neighbors->anchors, world->count, sizeof(Vec2));
    for (uint32_t i = 0; i < world->count; i++)
        neighbors->anchors[i] = world->balls[i].position;
    neighbors->skin = skin;
    neighbors->age = 0;
    *work += neighbors->pairs.count * PAIR_WORK;
    return true;
}
