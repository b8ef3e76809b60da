#include "physics/contact/batch.h"

#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

/* Pairs of one colour share no ball. Those of a ball with more neighbours than there are colours
 * get a batch each. */
enum { COLORS = 31, UNCOLORED = COLORS };

typedef struct {
    const PairList *pairs;
    size_t first, count;
    uint8_t *colors;
    Slot next_slots[COLORS + 1];
} Coloring;

void batch_fill_spares(Batch *batch)
{
    for (unsigned lane = LANES - 1; batch_lane_is_spare(batch, lane); lane--) {
        batch->b[lane] = batch->b[0];
        batch->a_bytes[lane] = batch->a_bytes[0];
        batch->b_bytes[lane] = batch->b_bytes[0];
        batch->normal_x[lane] = batch->normal_x[0];
        batch->normal_y[lane] = batch->normal_y[0];
        batch->gap[lane] = batch->gap[0];
        batch->push[lane] = batch->push[0];
        batch->reach[lane] = batch->reach[0];
        batch->share[lane] = batch->share[0];
    }
}

static size_t batches_for(size_t contacts)
{
    return (contacts + LANES - 1) / LANES;
}

static Slot claim_batches(BatchList *list, size_t batches)
{
    list->count += batches;
    return (Slot)((list->count - batches) * LANES);
}

/* Colours some pairs, and claims the batches for them. */
static Coloring color_pairs(BatchList *list, const PairList *pairs, size_t first, size_t count,
                            uint32_t balls)
{
    Coloring coloring = {.pairs = pairs,
                         .first = first,
                         .count = count,
                         .colors = memory_aligned(count, sizeof(uint8_t))};
    size_t sizes[COLORS + 1] = {0};
    uint32_t *taken = memory_zeroed(balls, sizeof *taken);
    for (size_t i = 0; i < count; i++) {
        const Pair pair = pairs->items[first + i];
        const int color = __builtin_ctz(~(taken[pair.a] | taken[pair.b]));
        const uint32_t bit = color < COLORS ? 1U << color : 0;
        taken[pair.a] |= bit;
        taken[pair.b] |= bit;
        coloring.colors[i] = (uint8_t)color;
        sizes[color]++;
    }
    free(taken);
    for (unsigned color = 0; color < COLORS; color++)
        coloring.next_slots[color] = claim_batches(list, batches_for(sizes[color]));
    coloring.next_slots[UNCOLORED] = claim_batches(list, sizes[UNCOLORED]);
    return coloring;
}

static void link_to(BatchList *list, uint32_t ball, uint32_t link)
{
    list->next_link[link] = list->first_link[ball];
    list->first_link[ball] = link;
}

/* The slot in which a ball is `a` with this `b`, or NO_INDEX. */
static Slot find_slot(const BatchList *list, uint32_t a, uint32_t b, bool wall)
{
    for (uint32_t link = list->count ? list->first_link[a] : NO_INDEX; link != NO_INDEX;
         link = list->next_link[link]) {
        const Slot slot = link / 2;
        if (list->batches[slot / LANES].b[slot % LANES] == b && link % 2 == 0 &&
            (slot / LANES >= list->first_wall) == wall)
            return slot;
    }
    return NO_INDEX;
}

/* The contact starts open and unloaded. */
static inline Batch *occupy(BatchList *list, Slot slot, Pair pair, Vec2 normal, double reach)
{
    Batch *batch = &list->batches[slot / LANES];
    const unsigned lane = slot % LANES;
    batch->a[lane] = pair.a;
    batch->b[lane] = pair.b;
    batch->a_bytes[lane] = pair.a * (uint32_t)sizeof(Ball);
    batch->b_bytes[lane] = pair.b * (uint32_t)sizeof(Ball);
    batch->gap[lane] = HUGE_VAL;
    batch->push[lane] = 0;
    batch->reach[lane] = reach;
    batch->normal_x[lane] = normal.x;
    batch->normal_y[lane] = normal.y;
    batch->slide[lane] = 0;
    link_to(list, pair.a, 2 * slot);
    return batch;
}

static void carry_over(BatchList *list, const BatchList *old, Slot slot)
{
    Batch *batch = &list->batches[slot / LANES];
    const unsigned lane = slot % LANES;
    const bool wall = slot / LANES >= list->first_wall;
    const Slot before = find_slot(old, batch->a[lane], batch->b[lane], wall);
    if (before == NO_INDEX)
        return;
    const Batch *was = &old->batches[before / LANES];
    batch->gap[lane] = was->gap[before % LANES];
    batch->push[lane] = was->push[before % LANES];
    if (wall)
        batch->slide[lane] = was->slide[before % LANES];
}

/* Marks the lanes from `next` to the end of its batch as spare. */
static void close_batch(BatchList *list, Slot next)
{
    if (next % LANES == 0)
        return;
    Batch *batch = &list->batches[next / LANES];
    for (unsigned lane = next % LANES; lane < LANES; lane++)
        batch->a[lane] = batch->a[0];
    batch_fill_spares(batch);
}

/* With an `old` list, the pairs keep what they had in it. */
static void place_pairs(BatchList *list, const BatchList *old, const World *world,
                        Coloring *coloring)
{
    for (size_t i = 0; i < coloring->count; i++) {
        const Pair pair = coloring->pairs->items[coloring->first + i];
        const Ball *a = &world->balls[pair.a];
        const Ball *b = &world->balls[pair.b];
        const unsigned color = coloring->colors[i];
        const Slot slot = coloring->next_slots[color];
        Batch *batch = occupy(list, slot, pair, (Vec2){0, 0}, a->radius + b->radius);
        batch->share[slot % LANES] = b->mass / (a->mass + b->mass);
        link_to(list, pair.b, 2 * slot + 1);
        if (old)
            carry_over(list, old, slot);
        if (color == UNCOLORED)
            close_batch(list, slot + 1);
        coloring->next_slots[color] += color == UNCOLORED ? LANES : 1;
    }
    for (unsigned color = 0; color < COLORS; color++)
        close_batch(list, coloring->next_slots[color]);
}

static void place_walls(BatchList *list, const BatchList *old, const World *world,
                        const PairList *walls, Slot *next_slots)
{
    for (size_t i = 0; i < walls->count; i++) {
        const Side side = (Side)walls->items[i].b;
        const Ball at_origin = {.radius = world->balls[walls->items[i].a].radius};
        occupy(list, next_slots[side], walls->items[i], side_normal(side),
               side_gap(&world->rules, &at_origin, side));
        carry_over(list, old, next_slots[side]++);
    }
    for (Side side = SIDE_LEFT; side < SIDE_NONE; side++)
        close_batch(list, next_slots[side]);
}

static PairList find_near_walls(const World *world, double margin, size_t *sizes)
{
    PairList near = {0};
    for (uint32_t i = 0; world->rules.boundary == BOUNDARY_WALLS && i < world->count; i++) {
#pragma GCC unroll 4
        for (Side side = SIDE_LEFT; side < SIDE_NONE; side++) {
            if (side_gap(&world->rules, &world->balls[i], side) > margin)
                continue;
            near.items = memory_reserve(near.items, &near.capacity, near.count + 1, sizeof(Pair));
            near.items[near.count++] = (Pair){i, side};
            sizes[side]++;
        }
    }
    return near;
}

static void make_room(BatchList *list, uint32_t balls)
{
    if (list->count > list->capacity || !list->batches) {
        free(list->batches);
        list->capacity = list->count + list->count / 4;
        list->batches = memory_aligned(list->capacity, sizeof(Batch));
        list->next_link =
            memory_resize(list->next_link, list->capacity * LANES * 2, sizeof(uint32_t));
    }
    list->balls = balls;
    list->first_link = memory_resize(list->first_link, balls, sizeof(uint32_t));
    memset(list->first_link, 0xff, balls * sizeof(uint32_t));
}

void batch_list_build(BatchList *list, const BatchList *old, const PairList *pairs, size_t close,
                      const World *world, double margin)
{
    list->count = 0;
    Coloring close_pairs = color_pairs(list, pairs, 0, close, world->count);
    list->first_distant = list->count;
    Coloring distant_pairs = color_pairs(list, pairs, close, pairs->count - close, world->count);
    size_t side_sizes[SIDE_NONE] = {0};
    PairList walls = find_near_walls(world, margin, side_sizes);
    Slot side_slots[SIDE_NONE];
    list->first_wall = list->count;
    for (Side side = SIDE_LEFT; side < SIDE_NONE; side++)
        if (side != SIDE_FLOOR)
            side_slots[side] = claim_batches(list, batches_for(side_sizes[side]));
    list->first_floor = list->count;
    side_slots[SIDE_FLOOR] = claim_batches(list, batches_for(side_sizes[SIDE_FLOOR]));
    make_room(list, world->count);

    /* Chains grow at the front, and those who walk them seek the contacts that touch. */
    place_pairs(list, NULL, world, &distant_pairs);
    place_pairs(list, old, world, &close_pairs);
    place_walls(list, old, world, &walls, side_slots);
    free(close_pairs.colors);
    free(distant_pairs.colors);
    free(walls.items);
}

BatchList batch_list_copy(const BatchList *list)
{
    BatchList copy = *list;
    copy.capacity = list->count;
    copy.batches = memory_copy(list->batches, list->count, sizeof(Batch));
    copy.first_link = memory_copy(list->first_link, list->balls, sizeof(uint32_t));
    copy.next_link = memory_copy(list->next_link, list->count * LANES * 2, sizeof(uint32_t));
    return copy;
}

void batch_list_free(BatchList *list)
{
    free(list->batches);
    free(list->first_link);
    free(list->next_link);
}

size_t batch_list_bytes(const BatchList *list)
{
    return list->count * (sizeof(Batch) + sizeof(uint32_t) * LANES * 2) +
           list->balls * sizeof(uint32_t);
}
