/* Plans each ball's next event, and queues it. */
#ifndef CAROM_PHYSICS_EXACT_PREDICT_H
#define CAROM_PHYSICS_EXACT_PREDICT_H

#include "physics/exact/encounter.h"
#include "physics/exact/exit.h"

typedef struct {
    Seeker seeker;
    Encounter first;
    Work work;
} WideSearch;

static inline void predict_visit(void *context, uint32_t *found, size_t count, Vec2 shift)
{
    WideSearch *search = context;
    Seeker seeker = search->seeker;
    seeker.position.x -= shift.x;
    seeker.position.y -= shift.y;
    search->first = encounter_first(&seeker, search->first, found, count, LANES);
    search->work += count;
}

/* Not inline, so that the usual search keeps its values in registers. */
__attribute__((noinline)) static Encounter predict_widely(Exact *exact, double gravity,
                                                          uint32_t index, Side entered, Work *work)
{
    const Plan *plan = &exact->plans[index];
    WideSearch search = {encounter_seeker(exact, gravity, index), {HUGE_VAL, index}, 0};
    grid_search_anywhere(&exact->grid, plan->cell, plan->level, entered, predict_visit, &search);
    *work += search.work;
    return search.first;
}

/* After a ball has `entered` a cell by a side, only the balls that came into range need a test;
 * with SIDE_NONE, all do. */
INLINE Encounter predict_encounter(Exact *exact, double gravity, uint32_t index, Side entered,
                                   Work *work)
{
    Grid *grid = &exact->grid;
    const GridCell cell = exact->plans[index].cell;
    if (!grid_is_simple_at(grid, cell))
        return predict_widely(exact, gravity, index, entered, work);
    const size_t count = grid_list(grid, cell, entered);
    const Seeker seeker = encounter_seeker(exact, gravity, index);
    *work += count;
    return encounter_first(&seeker, (Encounter){HUGE_VAL, index}, grid->found, count,
                           entered == SIDE_NONE ? 2 * LANES : LANES);
}

INLINE void predict(Exact *exact, double gravity, uint32_t index, Side entered, Work *work)
{
    Plan *plan = &exact->plans[index];
    const double exit_time =
        exit_plan(exact, gravity, &exact->bodies[index], plan, entered == SIDE_FLOOR);
    const Encounter first = predict_encounter(exact, gravity, index, entered, work);

    /* A meeting that was planned before stands, even if stale: it is the cue to look again. */
    const double time = exact->now + first.delay;
    const bool sooner = entered == SIDE_NONE || time < plan->meeting_time;
    plan->partner = pick(sooner, first.partner, plan->partner);
    plan->partner_hits = pick(sooner, exact->bodies[first.partner].hits, plan->partner_hits);
    plan->meeting_time = entered == SIDE_NONE ? time : lesser(time, plan->meeting_time);
    queue_set(&exact->queue, index, lesser(exit_time, plan->meeting_time));
}

#endif
