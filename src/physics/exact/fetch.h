/* In a large world most of the time goes in waiting for memory. The queue knows which balls are
 * about to have an event, so their data can be on its way, in three stages as the event nears. */
#ifndef CAROM_PHYSICS_EXACT_FETCH_H
#define CAROM_PHYSICS_EXACT_FETCH_H

#include "physics/exact/state.h"

enum { FETCH_FROM = 20000 }; /* balls; with fewer, it costs more than it saves */

/* gcc drops calls to a function that only prefetches, unless it is inlined first. */
#define FETCHER __attribute__((always_inline)) static inline

/* The ball that now leads where `latest` did, some rounds before the last. */
FETCHER uint32_t fetch_successor(const Queue *queue, uint32_t latest, unsigned rounds_early)
{
    const unsigned round = queue->rounds - 1 - rounds_early;
    return queue_entrant(queue, round, latest >> (round * HEAT_SHIFT));
}

FETCHER void fetch_ball(const Exact *exact, uint32_t index)
{
    __builtin_prefetch(&exact->bodies[index]);
    __builtin_prefetch(&exact->plans[index]);
    __builtin_prefetch(&exact->queue.times[index]);
    __builtin_prefetch(&exact->queue.times[exact->queue.starts[1] + index / HEAT]);
    __builtin_prefetch(&exact->queue.winners[index / HEAT]);
    __builtin_prefetch(&exact->grid.next[index]);
}

FETCHER void fetch_ahead(const Exact *exact, uint32_t latest)
{
    const Grid *grid = &exact->grid;
    fetch_ball(exact, fetch_successor(&exact->queue, latest, 2));

    const Plan *soon = &exact->plans[fetch_successor(&exact->queue, latest, 1)];
    fetch_ball(exact, soon->partner);
#pragma GCC unroll 3
    for (int32_t up = -1; up <= 1; up++)
        __builtin_prefetch(grid_finest_slot(grid, soon->cell.x, soon->cell.y + up));

    const Plan *next = &exact->plans[fetch_successor(&exact->queue, latest, 0)];
#pragma GCC unroll 3
    for (int32_t up = -1; up <= 1; up++) {
#pragma GCC unroll 3
        for (int32_t across = -1; across <= 1; across++) {
            const uint32_t first =
                grid_finest_slot(grid, next->cell.x + across, next->cell.y + up)->first;
            __builtin_prefetch(&exact->bodies[first < exact->count ? first : 0]);
        }
    }
}

#endif
