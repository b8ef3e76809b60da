#include "physics/contact/batch.h"

#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

/* Pairs of one colour share no ball. Those of a ball with more neighbours than there are colours
 * get a batch each. */
enum { COLORS = 31, UNCOLORED = COLORS };

void batch_fill_spares(Batch *batch)
{
    for (unsigned lane = LANES - 1; batch_lane_is_spare(batch, lane); lane--) {
        batch->b[lane] = batch->b[0];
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

static uint8_t *color_pairs(const PairList *pairs, uint32_t balls, size_t *sizes)
{
    uint8_t *colors = memory_aligned(pairs->count, sizeof *colors);
    uint32_t *taken = memory_zeroed(balls, sizeof *taken);
    for (size_t i = 0; i < pairs->count; i++) {
        const Pair pair = pairs->items[i];
        const int color = __builtin_ctz(~(taken[pair.a] | taken[pair.b]));
        const uint32_t bit = color < COLORS ? 1U << color : 0;
        taken[pair.a] |= bit;
        taken[pair.b] |= bit;
        colors[i] = (uint8_t)color;
        sizes[color]++;
    }
    free(taken);
    return colors;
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

static Batch *occupy(BatchList *list, const BatchList *old, Slot slot, uint32_t a, uint32_t b)
{
    Batch *batch = &list->batches[slot / LANES];
    const unsigned lane = slot % LANES;
    const bool wall = slot / LANES >= list->first_wall;
    if (lane == 0)
        for (unsigned spare = 0; spare < LANES; spare++)
            batch->a[spare] = a;
    batch->a[lane] = a;
    batch->b[lane] = b;
    link_to(list, a, 2 * slot);
    const Slot before = find_slot(old, a, b, wall);
    const Batch *was = before == NO_INDEX ? NULL : &old->batches[before / LANES];
    batch->gap[lane] = was ? was->gap[before % LANES] : HUGE_VAL;
    batch->push[lane] = was ? was->push[before % LANES] : 0;
    batch->slide[lane] = was ? was->slide[before % LANES] : 0;
    return batch;
}

static void place_pair(BatchList *list, const BatchList *old, const World *world, Pair pair,
                       Slot slot)
{
    const Ball *a = &world->balls[pair.a];
    const Ball *b = &world->balls[pair.b];
    Batch *batch = occupy(list, old, slot, pair.a, pair.b);
    link_to(list, pair.b, 2 * slot + 1);
    batch->reach[slot % LANES] = a->radius + b->radius;
    batch->share[slot % LANES] = b->mass / (a->mass + b->mass);
}

static void place_wall(BatchList *list, const BatchList *old, const World *world, uint32_t index,
                       Side side, Slot slot)
{
    const Ball at_origin = {.radius = world->balls[index].radius};
    Batch *batch = occupy(list, old, slot, index, side);
    batch->normal_x[slot % LANES] = side_normal(side).x;
    batch->normal_y[slot % LANES] = side_normal(side).y;
    batch->reach[slot % LANES] = side_gap(&world->rules, &at_origin, side);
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

static Slot claim_batches(BatchList *list, size_t batches)
{
    list->count += batches;
    return (Slot)((list->count - batches) * LANES);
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

void batch_list_build(BatchList *list, const BatchList *old, const PairList *pairs,
                      const World *world, double margin)
{
    size_t color_sizes[COLORS + 1] = {0};
    size_t side_sizes[SIDE_NONE] = {0};
    uint8_t *colors = color_pairs(pairs, world->count, color_sizes);
    PairList walls = find_near_walls(world, margin, side_sizes);

    Slot color_slots[COLORS + 1];
    Slot side_slots[SIDE_NONE];
    list->count = 0;
    for (unsigned color = 0; color < COLORS; color++)
        color_slots[color] = claim_batches(list, batches_for(color_sizes[color]));
    color_slots[UNCOLORED] = claim_batches(list, color_sizes[UNCOLORED]);
    list->first_wall = list->count;
    for (Side side = SIDE_LEFT; side < SIDE_NONE; side++)
        if (side != SIDE_FLOOR)
            side_slots[side] = claim_batches(list, batches_for(side_sizes[side]));
    list->first_floor = list->count;
    side_slots[SIDE_FLOOR] = claim_batches(list, batches_for(side_sizes[SIDE_FLOOR]));
    make_room(list, world->count);

    for (size_t i = 0; i < pairs->count; i++) {
        place_pair(list, old, world, pairs->items[i], color_slots[colors[i]]);
        color_slots[colors[i]] += colors[i] == UNCOLORED ? LANES : 1;
    }
    for (size_t i = 0; i < walls.count; i++) {
        const Side side = (Side)walls.items[i].b;
        place_wall(list, old, world, walls.items[i].a, side, side_slots[side]++);
    }
    for (size_t i = 0; i < list->count; i++)
        batch_fill_spares(&list->batches[i]);
    free(colors);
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
