/* Contacts, stored four abreast so that one vector instruction serves them all. */
#ifndef CAROM_PHYSICS_CONTACT_BATCH_H
#define CAROM_PHYSICS_CONTACT_BATCH_H

#include "physics/collide/pairs.h"
#include "physics/lanes.h"

/* No ball is in two lanes of a batch, except that spare lanes repeat lane 0. A repeat computes
 * and stores the same values, so the sweeps need not know of it. */
typedef struct {
    uint32_t a[LANES], b[LANES]; /* ball indices; against a side or a piece, `b` is the Fixture */
    uint32_t a_bytes[LANES], b_bytes[LANES]; /* the same times the size of a ball, for the sweeps */
    Lanes gap;            /* m, negative in overlap; in an idle batch, only its sign is kept up */
    Lanes normal_impulse; /* m/s: of one substep, over the reduced mass */
    /* m: the sum of the radii; for a fixture, the gap of a centre at the origin to its tangent. */
    Lanes reach;
    Lanes normal_x, normal_y; /* from a to b */
    Lanes share;              /* the part of a change of their relative velocity that falls to a */
} Batch;

_Static_assert(sizeof(Batch) == 256, "a batch fills four cache lines");

/* The friction of a batch. Impulses are over the reduced mass, like the normal one. */
typedef struct {
    Lanes tangent_impulse; /* m/s */
    Lanes rolling_impulse; /* m²/s */
    Lanes coefficient;
    Lanes radius_a;       /* m */
    Lanes turn_a, turn_b; /* 1/m²: the reduced mass over each moment of inertia */
    Lanes slip_share;     /* the tangent impulse that stops a unit of slip */
    Lanes rolling_arm;    /* m, the greatest torque over the force */
} Friction;

/* One contact: its batch times LANES, plus its lane. */
typedef uint32_t Slot;

typedef enum { CONSTRAINT_PAIR, CONSTRAINT_FIXTURE } ConstraintKind;

/* Batches of one kind. */
typedef struct {
    size_t first, end;
} BatchRange;

/* A contact as one of its balls sees it: twice the slot, plus 1 if the ball is its b. */
typedef uint32_t Edge;

/* The contacts that might touch before the list is next made. */
typedef struct {
    Batch *batches;
    Friction *frictions;   /* for each batch; NULL in a world without spin */
    Lanes *drag_impulses;  /* m/s, for each batch of the floor */
    Lanes *surface_speeds; /* m/s, for each batch of fixtures: the approach that closes no gap */
    size_t count, capacity;
    BatchRange close_pairs, distant_pairs;
    BatchRange fixtures; /* the sides, then the pieces */
    BatchRange sides[SIDE_NONE], pieces;
    Edge *first_edge, *next_edge; /* a chain for each ball, ended by NO_INDEX */
    uint32_t balls;
} BatchList;

/* A list that is being replaced, and the index that each ball had in it, or NO_INDEX. */
typedef struct {
    const BatchList *list;
    const uint32_t *indices;
} FormerList;

/* Makes the list from `pairs` and the fixtures within `margin`. The pairs from `close` on start
 * open and unloaded, in batches of their own, most of which stay idle. Other contacts that are also
 * in the former list keep their impulses. */
void batch_list_build(BatchList *list, const FormerList *former, const PairList *pairs,
                      size_t close, const World *world, double margin);

void batch_list_walk(BatchList *list, Walk *walk);

/* The slot in which a ball is `a` with this `b`, or NO_INDEX. */
Slot batch_list_find(const BatchList *list, ConstraintKind kind, uint32_t a, uint32_t b);

static inline ConstraintKind batch_kind(const BatchList *list, size_t batch)
{
    return batch < list->fixtures.first ? CONSTRAINT_PAIR : CONSTRAINT_FIXTURE;
}

static inline Slot edge_slot(Edge edge)
{
    return edge / 2;
}

static inline bool edge_is_of_b(Edge edge)
{
    return edge % 2;
}

/* The ball or the Fixture at its far end. */
static inline uint32_t edge_other(const BatchList *list, Edge edge)
{
    const Batch *batch = &list->batches[edge_slot(edge) / LANES];
    return (edge_is_of_b(edge) ? batch->a : batch->b)[edge_slot(edge) % LANES];
}

/* The part of a change of relative velocity that falls to the edge's own ball. */
static inline double edge_share(const BatchList *list, Edge edge)
{
    const double of_a = list->batches[edge_slot(edge) / LANES].share[edge_slot(edge) % LANES];
    return fabs(edge_is_of_b(edge) - of_a);
}

static inline Vec2 batch_normal(const Batch *batch, unsigned lane)
{
    return (Vec2){batch->normal_x[lane], batch->normal_y[lane]};
}

static inline bool batch_is_idle(const Batch *batch)
{
    return lanes_bits((batch->gap <= 0) | (batch->normal_impulse > 0)) == 0;
}

static inline bool batch_lane_is_spare(const Batch *batch, unsigned lane)
{
    return lane > 0 && batch->a[lane] == batch->a[0];
}

/* The lanes that are not spare. */
static inline unsigned batch_size(const Batch *batch)
{
    unsigned size = LANES;
    while (batch_lane_is_spare(batch, size - 1))
        size--;
    return size;
}

/* Makes the spare lanes repeat lane 0 again, after it has changed. */
void batch_fill_spares(Batch *batch);

#endif
