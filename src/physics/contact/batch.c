#include "physics/contact/batch.h"

#include "base/memory.h"
#include "physics/collide/fixtures.h"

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
        batch->normal_impulse[lane] = batch->normal_impulse[0];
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
INLINE Coloring color_pairs(BatchList *list, const PairList *pairs, size_t first, size_t count,
                            uint32_t balls, ConstraintKind kind)
{
    Coloring coloring = {.pairs = pairs,
                         .first = first,
                         .count = count,
                         .colors = memory_aligned(count, sizeof(uint8_t))};
    size_t sizes[COLORS + 1] = {0};
    uint32_t *taken = memory_zeroed(balls, sizeof *taken);
    for (size_t i = 0; i < count; i++) {
        Pair pair = pairs->items[first + i];
        if (kind == CONSTRAINT_FIXTURE)
            pair.b = pair.a;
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

static void add_edge(BatchList *list, uint32_t ball, Slot slot, bool is_b)
{
    const Edge edge = 2 * slot + is_b;
    list->next_edge[edge] = list->first_edge[ball];
    list->first_edge[ball] = edge;
}

Slot batch_list_find(const BatchList *list, ConstraintKind kind, uint32_t a, uint32_t b)
{
    for (Edge edge = a == NO_INDEX ? NO_INDEX : list->first_edge[a]; edge != NO_INDEX;
         edge = list->next_edge[edge]) {
        const Slot slot = edge_slot(edge);
        if (list->batches[slot / LANES].b[slot % LANES] == b && !edge_is_of_b(edge) &&
            batch_kind(list, slot / LANES) == kind)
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
    batch->normal_impulse[lane] = 0;
    batch->reach[lane] = reach;
    batch->normal_x[lane] = normal.x;
    batch->normal_y[lane] = normal.y;
    batch->share[lane] = 1;
    add_edge(list, pair.a, slot, false);
    return batch;
}

static void carry_over(BatchList *list, const FormerList *former, Slot slot)
{
    Batch *batch = &list->batches[slot / LANES];
    const unsigned lane = slot % LANES;
    const ConstraintKind kind = batch_kind(list, slot / LANES);
    const uint32_t b = kind == CONSTRAINT_PAIR ? former->indices[batch->b[lane]] : batch->b[lane];
    const Slot before = batch_list_find(former->list, kind, former->indices[batch->a[lane]], b);
    if (before == NO_INDEX)
        return;
    const Batch *was = &former->list->batches[before / LANES];
    batch->gap[lane] = was->gap[before % LANES];
    batch->normal_impulse[lane] = was->normal_impulse[before % LANES];
    if (former->list->frictions) {
        const Friction *friction = &former->list->frictions[before / LANES];
        list->frictions[slot / LANES].tangent_impulse[lane] =
            friction->tangent_impulse[before % LANES];
        list->frictions[slot / LANES].rolling_impulse[lane] =
            friction->rolling_impulse[before % LANES];
    }
    if (kind == CONSTRAINT_PAIR)
        return;
    batch->normal_x[lane] = was->normal_x[before % LANES];
    batch->normal_y[lane] = was->normal_y[before % LANES];
    list->drag_impulses[slot / LANES][lane] =
        former->list->drag_impulses[before / LANES][before % LANES];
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

static void pass_slot(BatchList *list, Coloring *coloring, unsigned color)
{
    if (color == UNCOLORED)
        close_batch(list, coloring->next_slots[color] + 1);
    coloring->next_slots[color] += color == UNCOLORED ? LANES : 1;
}

static void finish_coloring(BatchList *list, Coloring *coloring)
{
    for (unsigned color = 0; color < COLORS; color++)
        close_batch(list, coloring->next_slots[color]);
    free(coloring->colors);
}

/* With a `former` list, the pairs keep what they had in it. */
static void place_pairs(BatchList *list, const FormerList *former, const World *world,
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
        add_edge(list, pair.b, slot, true);
        if (former)
            carry_over(list, former, slot);
        pass_slot(list, coloring, color);
    }
    finish_coloring(list, coloring);
}

/* Their normals and reaches are for surfaces_place to fill in. */
static void place_pieces(BatchList *list, const FormerList *former, Coloring *coloring)
{
    for (size_t i = 0; i < coloring->count; i++) {
        const Slot slot = coloring->next_slots[coloring->colors[i]];
        occupy(list, slot, coloring->pairs->items[i], (Vec2){0, 0}, 0);
        carry_over(list, former, slot);
        pass_slot(list, coloring, coloring->colors[i]);
    }
    finish_coloring(list, coloring);
}

static void place_sides(BatchList *list, const FormerList *former, const World *world,
                        const PairList *sides)
{
    Slot next_slots[SIDE_NONE];
    for (Side side = SIDE_LEFT; side < SIDE_NONE; side++)
        next_slots[side] = (Slot)(list->sides[side].first * LANES);
    for (size_t i = 0; i < sides->count; i++) {
        const Side side = (Side)sides->items[i].b;
        const Ball at_origin = {.radius = world->balls[sides->items[i].a].radius};
        occupy(list, next_slots[side], sides->items[i], side_normal(side),
               side_gap(&world->rules, &at_origin, side));
        carry_over(list, former, next_slots[side]++);
    }
    for (Side side = SIDE_LEFT; side < SIDE_NONE; side++)
        close_batch(list, next_slots[side]);
}

static PairList find_near_sides(const World *world, double margin, size_t *sizes)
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

static void make_room(BatchList *list, uint32_t balls, bool rough)
{
    if (list->count > list->capacity || !list->batches || (rough && !list->frictions)) {
        list->capacity = list->count + list->count / 4;
        list->batches = memory_move(list->batches, 0, list->capacity, sizeof(Batch));
        list->drag_impulses = memory_move(list->drag_impulses, 0, list->capacity, sizeof(Lanes));
        list->surface_speeds = memory_move(list->surface_speeds, 0, list->capacity, sizeof(Lanes));
        if (rough)
            list->frictions = memory_move(list->frictions, 0, list->capacity, sizeof(Friction));
        list->next_edge = memory_resize(list->next_edge, list->capacity * LANES * 2, sizeof(Edge));
    }
    list->balls = balls;
    list->first_edge = memory_resize(list->first_edge, balls, sizeof(uint32_t));
    memset(list->first_edge, 0xff, balls * sizeof(uint32_t));
}

void batch_list_build(BatchList *list, const FormerList *former, const PairList *pairs,
                      size_t close, const World *world, double margin)
{
    list->count = 0;
    Coloring close_pairs = color_pairs(list, pairs, 0, close, world->count, CONSTRAINT_PAIR);
    list->close_pairs = (BatchRange){0, list->count};
    Coloring distant_pairs =
        color_pairs(list, pairs, close, pairs->count - close, world->count, CONSTRAINT_PAIR);
    list->distant_pairs = (BatchRange){list->close_pairs.end, list->count};
    size_t side_sizes[SIDE_NONE] = {0};
    PairList sides = find_near_sides(world, margin, side_sizes);
    /* The floor goes last, where it has the last word. */
    static const Side order[] = {SIDE_LEFT, SIDE_RIGHT, SIDE_CEILING, SIDE_FLOOR};
    for (size_t i = 0; i < COUNT_OF(order); i++) {
        list->sides[order[i]].first =
            claim_batches(list, batches_for(side_sizes[order[i]])) / LANES;
        list->sides[order[i]].end = list->count;
    }
    PairList pieces = {0};
    for (uint32_t i = 0; world->apparatus.grid.count > 0 && i < world->count; i++)
        fixtures_find_near(&pieces, world, &world->balls[i], i, margin);
    Coloring near_pieces = color_pairs(list, &pieces, 0, pieces.count,
                                       pieces.count > 0 ? world->count : 0, CONSTRAINT_FIXTURE);
    list->pieces = (BatchRange){list->sides[SIDE_FLOOR].end, list->count};
    list->fixtures = (BatchRange){list->distant_pairs.end, list->count};
    make_room(list, world->count, world->spins != NULL);
    for (size_t i = 0; list->frictions && i < list->count; i++)
        list->frictions[i].tangent_impulse = list->frictions[i].rolling_impulse = lanes_all(0);
    for (size_t i = list->fixtures.first; i < list->fixtures.end; i++)
        list->drag_impulses[i] = list->surface_speeds[i] = lanes_all(0);

    /* Chains grow at the front, and those who walk them seek the contacts that touch. */
    place_pairs(list, NULL, world, &distant_pairs);
    place_pairs(list, former, world, &close_pairs);
    place_sides(list, former, world, &sides);
    place_pieces(list, former, &near_pieces);
    free(sides.items);
    free(pieces.items);
}

void batch_list_walk(BatchList *list, Walk *walk)
{
    WALK_PART(walk, list->batches, list->count, list->capacity);
    WALK_PART(walk, list->drag_impulses, list->count, list->capacity);
    WALK_PART(walk, list->surface_speeds, list->count, list->capacity);
    if (list->frictions)
        WALK_PART(walk, list->frictions, list->count, list->capacity);
    WALK_ARRAY(walk, list->first_edge, list->balls);
    WALK_PART(walk, list->next_edge, list->count * LANES * 2, list->capacity * LANES * 2);
}
