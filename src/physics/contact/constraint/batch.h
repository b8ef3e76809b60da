/* The lasting contacts, stored four abreast so that one vector instruction serves them all.
 *
 * They are coloured so that no two of one colour share a ball. A contact comes and goes in constant
 * time, as the last of its colour takes its place. */
#ifndef CAROM_PHYSICS_CONTACT_CONSTRAINT_BATCH_H
#define CAROM_PHYSICS_CONTACT_CONSTRAINT_BATCH_H

#include "physics/contact/neighbor.h"
#include "physics/lanes.h"

enum { BATCH_FIELDS = 19, COLORS = 32, CROWDED_COLOR = COLORS - 1 };

/* Impulses are those of one substep, over the reduced mass. Spare lanes hold FIXED_SLOT, and are
 * open. The fields are in the order in which a pile needs them, so a smooth one loads few lines. */
typedef struct {
    uint32_t a[LANES], b[LANES]; /* slots */
    union {
        struct {
            Lanes share; /* the part of a change of their relative velocity that falls to a */
            Lanes normal_x, normal_y; /* from a to b */
            Lanes normal_impulse;     /* m/s */
            Lanes gap;                /* m, negative in overlap */
            Lanes bend;       /* m/s², at which the gap opens because they slide past each other */
            Lanes compliance; /* GIVE, or a multiple of it */
            Lanes radius;     /* m, the smaller */
            union {
                Lanes reach;   /* m, the sum of a pair's radii */
                Lanes preload; /* m/s², that a fixture bears with no give: a lone ball's need */
            };
            Lanes band;            /* m; with a wider gap and no load, it rests no more */
            Lanes tangent_impulse; /* m/s */
            /* m, from each centre to where friction acts; 0 if it turns nothing. That is one point
             * for both balls, however they overlap, so that angular momentum is kept. */
            Lanes arm_a, arm_b;
            Lanes turn_a, turn_b; /* 1/m²: the reduced mass over each moment of inertia */
            Lanes coefficient;
            Lanes slip_share;      /* the tangent impulse that stops a unit of slip */
            Lanes rolling_impulse; /* m²/s */
            Lanes rolling_share;   /* m², the rolling impulse that stops a unit of spin */
        };
        Lanes fields[BATCH_FIELDS];
    };
    uint32_t neighbors[LANES];
} Batch;

/* In the crowded colour, which takes what no other can, each contact has a batch to itself. */
typedef struct {
    Batch *batches;
    uint32_t lanes;    /* in use, spare ones among them included */
    uint32_t capacity; /* batches */
} ColorSet;

typedef enum { KIND_PAIR, KIND_FIXTURE, KIND_COUNT } ContactKind;

/* Starts as zeros. */
typedef struct {
    ColorSet colors[KIND_COUNT][COLORS];
    uint32_t used[KIND_COUNT]; /* a bit for each colour that has any */
    uint32_t count;
} ContactGraph;

typedef struct {
    Batch *batch;
    unsigned lane;
} ContactLane;

void batch_walk(ContactGraph *graph, Walk *walk);

/* Gives a neighbour a colour and a place. Its lane has only its slots. One with a free piston must
 * be `alone`. */
ContactLane batch_insert(ContactGraph *graph, Neighbor *neighbors, uint32_t index,
                         ParticleInfo *infos, bool alone);

void batch_remove(ContactGraph *graph, Neighbor *neighbors, uint32_t index, ParticleInfo *infos);

static inline ContactKind neighbor_kind(const Neighbor *neighbor)
{
    return neighbor_is_fixture(neighbor) ? KIND_FIXTURE : KIND_PAIR;
}

static inline ContactLane batch_lane_of(const ContactGraph *graph, const Neighbor *neighbor)
{
    const ColorSet *set = &graph->colors[neighbor_kind(neighbor)][neighbor->color];
    return (ContactLane){&set->batches[neighbor->place / LANES], neighbor->place % LANES};
}

static inline Vec2 lane_normal(ContactLane at)
{
    return (Vec2){at.batch->normal_x[at.lane], at.batch->normal_y[at.lane]};
}

static inline Batch *color_end(const ColorSet *set)
{
    return set->batches + (set->lanes + LANES - 1) / LANES;
}

/* Runs the statement that follows for each `batch` of one kind. */
#define FOR_EACH_BATCH(batch, graph, kind)                                                         \
    for (uint32_t colors_ = (graph)->used[kind]; colors_; colors_ &= colors_ - 1)                  \
        for (Batch * (batch) = (graph)->colors[kind][__builtin_ctz(colors_)].batches,              \
                     *const end_ = color_end(&(graph)->colors[kind][__builtin_ctz(colors_)]);      \
             (batch) < end_; (batch)++)

/* The same for each `lane` of a batch that is not spare. */
#define FOR_EACH_LANE(lane, batch)                                                                 \
    for (unsigned(lane) = 0; (lane) < LANES && (batch)->a[lane] != FIXED_SLOT; (lane)++)

#endif
