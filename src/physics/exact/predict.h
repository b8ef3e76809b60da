/* Plans each ball's next event. */
#ifndef CAROM_PHYSICS_EXACT_PREDICT_H
#define CAROM_PHYSICS_EXACT_PREDICT_H

#include "physics/exact/decelerate.h"
#include "physics/exact/exit.h"
#include "physics/exact/pair_time.h"

typedef struct {
    Query query;
    Prediction first;
    Work work;
} WideSearch;

static inline void predict_visit(void *context, uint32_t *found, size_t count, Vec2 shift)
{
    WideSearch *search = context;
    Query query = search->query;
    query.position.x -= shift.x;
    query.position.y -= shift.y;
    search->first = pair_first(&query, search->first, found, count, LANES);
    search->query.touches = query.touches;
    search->work += count;
}

/* Not inline, so that the usual search keeps its values in registers. */
__attribute__((noinline)) static Prediction predict_widely(ExactSolver *exact, double gravity,
                                                           uint32_t index, Face entered, Work *work)
{
    const Plan *plan = &exact->plans[index];
    WideSearch search = {pair_query(exact, gravity > 0, index), {HUGE_VAL, index}, 0};
    grid_search_anywhere(&exact->grid, plan->cell, plan->level, entered, predict_visit, &search);
    *work += search.work;
    exact->touches += search.query.touches;
    return search.first;
}

/* After a ball has `entered` a cell by a face, only the balls that came into range need a test;
 * with FACE_NONE, all do. */
INLINE Prediction predict_pair(ExactSolver *exact, double gravity, uint32_t index, Face entered,
                               Work *work)
{
    Grid *grid = &exact->grid;
    const GridCell cell = exact->plans[index].cell;
    if (!grid_is_simple_at(grid, cell))
        return predict_widely(exact, gravity, index, entered, work);
    const size_t count = grid_list(grid, cell, entered);
    Query query = pair_query(exact, gravity > 0, index);
    *work += count;
    const Prediction first = pair_first(&query, (Prediction){HUGE_VAL, index}, grid->found, count,
                                        entered == FACE_NONE ? 2 * LANES : LANES);
    if (entered == FACE_NONE)
        exact->touches += query.touches;
    return first;
}

/* Fills in the plan, and returns the time of the next event. */
INLINE double predict_in_cage(ExactSolver *exact, uint32_t index, Work *work)
{
    const Body *body = &exact->bodies[index];
    const Cage *cage = &exact->cages[index];
    Plan *plan = &exact->plans[index];
    const Lanes edges = exit_edges_of_cage(cage->anchor, exact->cage_reach);
    const double exit_time =
        greater(body->time + exit_delay(exact, 0, body, plan, edges, FACE_NONE), exact->now);
    Query query = pair_query(exact, false, index);
    const Prediction first = __builtin_expect(cage->at_edge, false)
                                 ? pair_first_in_cage(&query, cage, &exact->grid.period)
                                 : pair_first_in_cage(&query, cage, NULL);
    *work += cage->count;
    exact->touches += query.touches;
    plan->partner = first.partner;
    plan->partner_hits = exact->bodies[first.partner].hits;
    plan->collision_time = exact->now + first.delay;
    return lesser(exit_time, plan->collision_time);
}

/* The same by cells. */
INLINE double predict(ExactSolver *exact, double gravity, uint32_t index, Face entered, Work *work)
{
    if (__builtin_expect(exact->decelerates, false))
        return decelerate_predict(exact, index, entered, work);
    const Body *body = &exact->bodies[index];
    const double exit_time = greater(
        body->time + exit_delay(exact, gravity, body, &exact->plans[index],
                                exit_edges_of_cell(&exact->bounds, exact->plans[index].cell),
                                entered),
        exact->now);
    const Prediction first = predict_pair(exact, gravity, index, entered, work);
    return plan_next(exact, index, entered, first.delay, first.partner, exit_time);
}

#endif
