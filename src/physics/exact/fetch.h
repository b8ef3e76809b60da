/* In a large world most of the time goes in waiting for memory. The queue knows which balls are
 * about to have an event, so their data can be on its way, in three stages as the event nears. */
#ifndef CAROM_PHYSICS_EXACT_FETCH_H
#define CAROM_PHYSICS_EXACT_FETCH_H

#include "physics/exact/state.h"

/* Balls; with fewer, it costs more than it saves. */
enum { FETCH_FROM = 20000, FETCH_CAGES_FROM = 5000 };

/* gcc drops calls to a function that only prefetches, so all of these are INLINE. */

/* How many rounds before the final a ball leads at each stage. */
typedef enum { FETCH_NEXT = 2, FETCH_SOON = 5, FETCH_LATER = 8 } FetchStage;

/* The ball that now leads where `latest` did. */
INLINE uint32_t fetch_successor(const Queue *queue, uint32_t latest, FetchStage stage)
{
    return queue->winners[queue_leaf_of(queue, latest) >> (queue->rounds - stage)];
}

INLINE void fetch_ball(const ExactSolver *exact, uint32_t index)
{
    const size_t leaf = queue_leaf_of(&exact->queue, index);
    __builtin_prefetch(&exact->bodies[index]);
    __builtin_prefetch(&exact->plans[index]);
    __builtin_prefetch(&exact->queue.times[index]);
    __builtin_prefetch(&exact->queue.winners[leaf]);
    __builtin_prefetch(&exact->queue.keys[leaf]);
    __builtin_prefetch(&exact->queue.keys[leaf / 2]);
    __builtin_prefetch(&exact->grid.next[index]);
}

INLINE void fetch_cages(const ExactSolver *exact, const Plan *soon, uint32_t latest)
{
    __builtin_prefetch(&exact->cages[soon - exact->plans]);
    __builtin_prefetch(&exact->cages[soon->partner]);
    const Cage *next = &exact->cages[fetch_successor(&exact->queue, latest, FETCH_NEXT)];
#pragma GCC unroll 8
    for (unsigned i = 0; i < 2 * LANES; i++)
        __builtin_prefetch(&exact->bodies[next->neighbors[i]]);
}

INLINE void fetch_ahead(const ExactSolver *exact, uint32_t latest)
{
    const Grid *grid = &exact->grid;
    fetch_ball(exact, fetch_successor(&exact->queue, latest, FETCH_LATER));

    const Plan *soon = &exact->plans[fetch_successor(&exact->queue, latest, FETCH_SOON)];
    fetch_ball(exact, soon->partner);
    if (exact->cages) {
        fetch_cages(exact, soon, latest);
        return;
    }
#pragma GCC unroll 3
    for (int32_t up = -1; up <= 1; up++) {
        const size_t slot = grid_finest_slot(grid, soon->cell.x, soon->cell.y + up);
        __builtin_prefetch(&grid->slots[slot]);
        __builtin_prefetch(&grid->tallies[slot]);
    }

    const Plan *next = &exact->plans[fetch_successor(&exact->queue, latest, FETCH_NEXT)];
#pragma GCC unroll 3
    for (int32_t up = -1; up <= 1; up++) {
#pragma GCC unroll 3
        for (int32_t across = -1; across <= 1; across++) {
            const uint32_t first =
                grid->slots[grid_finest_slot(grid, next->cell.x + across, next->cell.y + up)].first;
            __builtin_prefetch(&exact->bodies[first < exact->count ? first : 0]);
        }
    }
}

#endif
