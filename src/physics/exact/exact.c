#include "physics/exact/state.h"

#include "base/memory.h"
#include "physics/lanes.h"

#include <stdlib.h>

enum { FITS_IN_CACHE = 2000 }; /* balls */

static void put_in_grid(Exact *exact, const World *world, uint32_t body)
{
    Plan *plan = &exact->plans[body];
    const Ball *ball = &world->balls[plan->index];
    plan->cell = grid_cell_at(&exact->grid, ball->position);
    plan->level = (uint8_t)grid_level_of(&exact->grid, ball->radius);
    grid_insert(&exact->grid, body, plan->cell, plan->level);
}

/* Renumbers the bodies slot by slot, so that neighbours in space are neighbours in memory. */
static void sort_by_place(Exact *exact, const World *world)
{
    Grid *grid = &exact->grid;
    for (uint32_t i = 0; i < exact->count; i++)
        put_in_grid(exact, world, i);
    uint32_t body = 0;
    for (size_t slot = 0; slot < grid->slot_count; slot++)
        for (uint32_t i = grid->slots[slot].first; i != NO_INDEX; i = grid->next[i])
            exact->plans[body++].index = i;
    grid_clear(grid);
}

static void put_up_fences(Fences *fences, const Grid *grid, const Rules *rules)
{
    const Vec2 origin = grid->origin;
    const Vec2 pitch = grid->cell_size;
    /* With the slack, a ball that rattles on the edge of a cell does not cross it each time. */
    fences->first_edges =
        (Lanes){-origin.x, origin.x + pitch.x, -origin.y, origin.y + pitch.y} + grid->slack;
    fences->pitches = (Lanes){-pitch.x, pitch.x, -pitch.y, pitch.y};
    fences->outermost = grid->periodic
                            ? lanes_all((double)NAN)
                            : (Lanes){grid->first.x, grid->last.x, grid->first.y, grid->last.y};
    fences->walls = rules->boundary == BOUNDARY_WALLS ? (Lanes){0, rules->size.x, 0, rules->size.y}
                                                      : lanes_all(HUGE_VAL);
}

void exact_lay_out(Exact *exact, const World *world)
{
    exact->epoch = world->time;
    exact->now = 0;
    exact->work_since_layout = 0;
    grid_plan(&exact->grid, world, 0);
    put_up_fences(&exact->fences, &exact->grid, &world->rules);
    /* Every ball starts with a stale event at once. So the first predictions are ordinary events,
     * and a run can pause among them. */
    queue_reset(&exact->queue, exact->count);
    for (uint32_t i = 0; i < exact->count; i++)
        exact->plans[i] = (Plan){.partner = i, .partner_hits = UINT32_MAX, .index = i};
    if (exact->count > FITS_IN_CACHE)
        sort_by_place(exact, world);
    for (uint32_t i = 0; i < exact->count; i++) {
        exact->bodies[i] = (Body){.ball = world->balls[exact->plans[i].index]};
        put_in_grid(exact, world, i);
    }
}

Exact *exact_new(const World *world)
{
    Exact *exact = memory_aligned(1, sizeof *exact);
    *exact = (Exact){.count = world->count};
    exact->bodies = memory_aligned(world->count, sizeof(Body));
    exact->plans = memory_aligned(world->count, sizeof(Plan));
    exact_lay_out(exact, world);
    return exact;
}

Exact *exact_copy(const Exact *exact)
{
    Exact *copy = memory_copy(exact, 1, sizeof *exact);
    copy->bodies = memory_copy(exact->bodies, exact->count, sizeof(Body));
    copy->plans = memory_copy(exact->plans, exact->count, sizeof(Plan));
    copy->grid = grid_copy(&exact->grid);
    copy->queue = queue_copy(&exact->queue);
    return copy;
}

void exact_free(Exact *exact)
{
    if (!exact)
        return;
    free(exact->bodies);
    free(exact->plans);
    queue_free(&exact->queue);
    grid_free(&exact->grid);
    free(exact);
}

size_t exact_bytes(const Exact *exact)
{
    return sizeof *exact + exact->count * (sizeof(Body) + sizeof(Plan)) + grid_bytes(&exact->grid) +
           queue_bytes(&exact->queue);
}

RunResult exact_run(Exact *exact, World *world, Run *run, Odometer *odometer)
{
    return LANES_BEST(exact_take_events)(exact, world, run, odometer);
}

void exact_read(const Exact *exact, World *world)
{
    /* At an event, its own time is more precise than the world's. */
    const double now =
        world->time == exact->epoch + exact->now ? exact->now : world->time - exact->epoch;
    for (uint32_t i = 0; i < exact->count; i++) {
        const Body *body = &exact->bodies[i];
        Ball ball = body->ball;
        ball_fly(&ball, world->rules.gravity, now - body->time);
        if (exact->grid.periodic)
            ball.position = rules_wrap(&world->rules, ball.position);
        world->balls[exact->plans[i].index] = ball;
    }
}

uint32_t exact_resting_ball(const Exact *exact)
{
    return exact->plans[exact->resting].index;
}
