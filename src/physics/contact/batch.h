/* Contacts, stored four abreast so that one vector instruction serves them all. */
#ifndef CAROM_PHYSICS_CONTACT_BATCH_H
#define CAROM_PHYSICS_CONTACT_BATCH_H

#include "physics/collide/pairs.h"
#include "physics/lanes.h"

/* No ball is in two lanes of a batch, except that spare lanes repeat lane 0. A repeat computes
 * and stores the same values, so the sweeps need not know of it. */
typedef struct {
    uint32_t a[LANES], b[LANES]; /* ball indices; in a batch of walls, `b` is the Side */
    uint32_t a_bytes[LANES], b_bytes[LANES]; /* the same times the size of a ball, for the sweeps */
    Lanes gap;   /* m, negative in overlap; in an idle batch, only its sign is kept up */
    Lanes push;  /* m/s: the substep's impulse, as the change of separating speed that it makes */
    Lanes reach; /* m: the sum of the radii; for a wall, the gap of a centre at the origin */
    Lanes normal_x, normal_y; /* from a to b */
    union {
        Lanes share; /* the part of a push that a takes */
        Lanes slide; /* m/s, for the floor: the change of vx by friction */
    };
} Batch;

/* One contact: its batch times LANES, plus its lane. */
typedef uint32_t Slot;

/* The contacts that might touch before the list is next made. */
typedef struct {
    Batch *batches; /* the close pairs, the distant ones, then the walls, the floor last */
    size_t first_distant, first_wall, first_floor, count, capacity;
    /* Each ball's contacts are chained by links: twice the slot, plus 1 if the ball is its b. */
    uint32_t *first_link, *next_link;
    uint32_t balls;
} BatchList;

/* Makes the list from `pairs` and the walls within `margin`. The pairs from `close` on start open
 * and unloaded, in batches of their own, most of which stay idle. Other contacts that are also in
 * `old` keep their pushes. */
void batch_list_build(BatchList *list, const BatchList *old, const PairList *pairs, size_t close,
                      const World *world, double margin);

BatchList batch_list_copy(const BatchList *list);
void batch_list_free(BatchList *list);
size_t batch_list_bytes(const BatchList *list);

static inline bool batch_is_idle(const Batch *batch)
{
    return lanes_bits((batch->gap <= 0) | (batch->push > 0)) == 0;
}

static inline bool batch_lane_is_spare(const Batch *batch, unsigned lane)
{
    return lane > 0 && batch->a[lane] == batch->a[0];
}

/* Makes the spare lanes repeat lane 0 again, after it has changed. */
void batch_fill_spares(Batch *batch);

#endif
