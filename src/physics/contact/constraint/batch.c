#include "physics/contact/constraint/batch.h"

#include "base/memory.h"

#include <assert.h>

_Static_assert(offsetof(Batch, rolling_share) == offsetof(Batch, fields[BATCH_FIELDS - 1]),
               "every field is counted");

void batch_walk(ContactGraph *graph, Walk *walk)
{
    for (ContactKind kind = KIND_PAIR; kind < KIND_COUNT; kind++)
        for (ColorSet *set = graph->colors[kind]; set < graph->colors[kind] + COLORS; set++)
            WALK_PART(walk, set->batches, (set->lanes + LANES - 1) / LANES, set->capacity);
}

static void make_spare(Batch *batch, unsigned lane)
{
    batch->a[lane] = batch->b[lane] = FIXED_SLOT;
    batch->neighbors[lane] = NO_INDEX;
    for (unsigned field = 0; field < BATCH_FIELDS; field++)
        batch->fields[field][lane] = 0;
    batch->radius[lane] = 1;
    batch->band[lane] = HUGE_VAL;
}

static uint32_t lanes_a_contact(uint32_t color)
{
    return color == CROWDED_COLOR ? LANES : 1;
}

ContactLane batch_insert(ContactGraph *graph, Neighbor *neighbors, uint32_t index,
                         ParticleInfo *infos, bool alone)
{
    Neighbor *neighbor = &neighbors[index];
    const ContactKind kind = neighbor_kind(neighbor);
    uint32_t *colors_a = &infos[neighbor->a].colors[kind];
    uint32_t *colors_b = kind == KIND_PAIR ? &infos[neighbor->b].colors[kind] : colors_a;
    const uint32_t color =
        alone ? CROWDED_COLOR
              : (uint32_t)__builtin_ctz(~(*colors_a | *colors_b) | 1U << CROWDED_COLOR);
    *colors_a |= 1U << color;
    *colors_b |= 1U << color;
    ColorSet *set = &graph->colors[kind][color];
    if (set->lanes == set->capacity * LANES) {
        const uint32_t capacity = set->capacity + set->capacity / 2 + 1;
        set->batches = memory_move(set->batches, set->capacity, capacity, sizeof(Batch));
        set->capacity = capacity;
    }
    neighbor->color = color;
    neighbor->place = set->lanes;
    set->lanes += lanes_a_contact(color);
    graph->used[kind] |= 1U << color;
    graph->count++;

    const ContactLane at = batch_lane_of(graph, neighbor);
    for (unsigned lane = 0; at.lane == 0 && lane < LANES; lane++)
        make_spare(at.batch, lane);
    at.batch->a[at.lane] = neighbor->a;
    at.batch->b[at.lane] = neighbor->b;
    at.batch->neighbors[at.lane] = index;
    return at;
}

void batch_remove(ContactGraph *graph, Neighbor *neighbors, uint32_t index, ParticleInfo *infos)
{
    const Neighbor *neighbor = &neighbors[index];
    const ContactKind kind = neighbor_kind(neighbor);
    const ContactLane at = batch_lane_of(graph, neighbor);
    assert(at.batch->neighbors[at.lane] == index);
    infos[neighbor->a].colors[kind] &= ~(1U << neighbor->color);
    infos[neighbor->b].colors[kind] &= ~(1U << neighbor->color);
    ColorSet *set = &graph->colors[kind][neighbor->color];
    set->lanes -= lanes_a_contact(neighbor->color);
    if (set->lanes == 0)
        graph->used[kind] &= ~(1U << neighbor->color);
    graph->count--;

    const ContactLane last = {&set->batches[set->lanes / LANES], set->lanes % LANES};
    at.batch->a[at.lane] = last.batch->a[last.lane];
    at.batch->b[at.lane] = last.batch->b[last.lane];
    at.batch->neighbors[at.lane] = last.batch->neighbors[last.lane];
    for (unsigned field = 0; field < BATCH_FIELDS; field++)
        at.batch->fields[field][at.lane] = last.batch->fields[field][last.lane];
    neighbors[at.batch->neighbors[at.lane]].place = neighbor->place;
    make_spare(last.batch, last.lane);
}
