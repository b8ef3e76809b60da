#include "physics/exact/slots.h"

#include "base/memory.h"
#include "physics/collide/pocket.h"
#include "physics/exact/cages.h"
#include "physics/exact/decelerate.h"
#include "physics/exact/sleepers.h"
#include "physics/model/effort.h"
#include "physics/model/free_side.h"
#include "physics/model/scales.h"

#include <assert.h>
#include <stdlib.h>

enum { FITS_IN_CACHE = 2000 }; /* balls */
enum { BANDS_ACROSS = 64 };

/* The world's ball must be as it is now. */
static void put_in_grid(ExactSolver *exact, const World *world, uint32_t body)
{
    Plan *plan = &exact->plans[body];
    const Ball *ball = &world->balls[plan->index];
    const Body now = {.ball = *ball, .time = exact->now};
    plan->cell = grid_cell_at(
        &exact->grid, exact->grid_falls
                          ? body_in_falling_grid(exact, now, world->rules.gravity).ball.position
                          : ball->position);
    plan->level = (uint8_t)grid_level_of(&exact->grid, ball->radius);
    exact->touching = greater(exact->touching, 4 * TOUCHING * ball->radius * ball->radius);
    if (exact->cages)
        cages_link(exact, body, ball->position);
    grid_insert(&exact->grid, body, plan->cell, plan->level);
}

/* Renumbers the bodies slot by slot, so that neighbours in space are neighbours in memory. */
static void sort_by_place(ExactSolver *exact, const World *world)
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

static void set_cell_bounds(CellBounds *bounds, const Grid *grid, const Rules *rules,
                            unsigned moving_sides)
{
    const Vec2 origin = grid->origin;
    const Vec2 pitch = grid->cell_size;
    /* With the slack, a ball that rattles on the edge of a cell does not cross it each time. */
    bounds->first_edges =
        (Lanes){-origin.x, origin.x + pitch.x, -origin.y, origin.y + pitch.y} + grid->slack;
    bounds->pitches = (Lanes){-pitch.x, pitch.x, -pitch.y, pitch.y};
    bounds->outermost = (Lanes){grid->first.x, grid->last.x, grid->first.y, grid->last.y};
    for (Face face = FACE_WEST; face < FACE_NONE; face++) {
        const Side side = side_behind(face);
        if (side_is_upright(side) ? rules_wraps(rules) : rules_wraps_upwards(rules))
            bounds->outermost[face] = (double)NAN;
        bounds->walls[face] = rules_has_side(rules, side) && !(moving_sides >> side & 1)
                                  ? side_place(rules, side)
                                  : HUGE_VAL;
    }
}

static void reserve(ExactSolver *exact, uint32_t capacity)
{
    exact->bodies = memory_move(exact->bodies, exact->count, capacity, sizeof *exact->bodies);
    exact->plans = memory_move(exact->plans, exact->count, capacity, sizeof *exact->plans);
    exact->vacant_slots =
        memory_move(exact->vacant_slots, exact->vacancies, capacity, sizeof *exact->vacant_slots);
    if (exact->apparatus_plans)
        exact->apparatus_plans = memory_move(exact->apparatus_plans, exact->count, capacity,
                                             sizeof *exact->apparatus_plans);
    if (exact->spins)
        exact->spins = memory_move(exact->spins, exact->count, capacity, sizeof *exact->spins);
    if (exact->cages)
        exact->cages = memory_move(exact->cages, exact->count, capacity, sizeof *exact->cages);
    exact->capacity = capacity;
}

/* A ball starts with a stale event at once. So its first prediction is an ordinary event, and a
 * run can pause among those. */
static Plan stale_plan(uint32_t slot, uint32_t hits, uint32_t index)
{
    return (Plan){.partner = slot, .partner_hits = hits - 1, .index = index};
}

static void lay_out_apparatus(ExactSolver *exact, const World *world)
{
    exact->waiting_sides = effort_waiting(world);
    exact->moving_sides = world->apparatus.free_sides;
    for (Side side = SIDE_LEFT; side < SIDE_NONE; side++)
        exact->moving_sides |=
            (unsigned)isfinite(apparatus_stroke(&world->apparatus, side, world->time).until)
            << side;
    for (Side side = SIDE_LEFT; side < SIDE_NONE; side++) {
        const Drive *drive = &world->apparatus.sides[side].drive;
        exact->bands[side] = (Range){drive->at - drive->farthest / BANDS_ACROSS,
                                     drive->at + drive->farthest / BANDS_ACROSS};
    }
    free(exact->apparatus_plans);
    exact->apparatus_plans = NULL;
    if (!exact->moving_sides && !exact->decelerates && !pocket_any(world) &&
        world->apparatus.grid.count == 0 && world->sleepers.count == 0)
        return;
    exact->apparatus_plans = memory_aligned(exact->capacity, sizeof *exact->apparatus_plans);
    for (uint32_t i = 0; i < exact->count; i++)
        exact->apparatus_plans[i] = (ApparatusPlan){.kind = NEXT_LOOK};
}

static void lay_out(ExactSolver *exact, const World *world)
{
    assert(world->vacancies == 0);
    free(exact->cages);
    exact->cages = NULL;
    exact->count = exact->vacancies = 0;
    if (exact->capacity != world->count || !exact->bodies)
        reserve(exact, world->count);
    exact->count = exact->balls_laid_out = exact->balls_read = world->count;
    exact->epoch = world->time;
    exact->now = 0;
    exact->mass_ratio = scales_mass_ratio(world);
    exact->touching = 0;
    exact->crowd_work = exact_crowd_excess(exact);
    exact->work_since_layout = 0;
    exact->deceleration = world->rules.deceleration;
    exact->decelerates = exact->deceleration > 0;
    exact->gravity = rules_gravity(&world->rules);
    exact->books_flights =
        exact->decelerates || (world->rules.boundary == BOUNDARY_CHANNEL && exact->gravity.x != 0);
    exact->preview.shown = false;
    exact->grid_falls = world->rules.tilt == 0 && world->rules.boundary == BOUNDARY_OPEN &&
                        world->rules.gravity > 0 && !world->apparatus.used;
    exact->grid_speed = 0;
    for (uint32_t i = 0; exact->grid_falls && i < world->count; i++)
        exact->grid_speed += world->balls[i].velocity.y / world->count;
    if (world->spins && !exact->spins)
        exact->spins = memory_aligned(exact->capacity, sizeof *exact->spins);
    exact->cage_reach = exact->too_crowded ? 0 : cages_reach_for(world);
    grid_plan(&exact->grid, world, 2 * exact->cage_reach);
    lay_out_apparatus(exact, world);
    exact->ends_collapses = world->rules.solver == SOLVER_AUTO && world->rules.gravity == 0 &&
                            !exact->decelerates && !exact->moving_sides;
    set_cell_bounds(&exact->bounds, &exact->grid, &world->rules, exact->moving_sides);
    queue_reset(&exact->queue, exact->count);
    for (uint32_t i = 0; i < exact->count; i++)
        exact->plans[i] = stale_plan(i, 0, i);
    if (exact->count > FITS_IN_CACHE)
        sort_by_place(exact, world);
    if (exact->cage_reach > 0)
        exact->cages = memory_aligned(exact->capacity, sizeof *exact->cages);
    for (uint32_t i = 0; i < exact->count; i++) {
        exact->bodies[i] = (Body){.ball = world->balls[exact->plans[i].index]};
        if (exact->spins)
            exact->spins[i] = world_spin(world, exact->plans[i].index);
        put_in_grid(exact, world, i);
    }
}

void slots_lay_out(ExactSolver *exact, World *world)
{
    free_sides_start(world);
    lay_out(exact, world);
    if (exact->cages && exact->too_crowded)
        lay_out(exact, world);
    bool *asleep = sleepers_lay_out(exact, world);
    for (uint32_t slot = 0; asleep && slot < exact->count; slot++)
        if (asleep[exact->plans[slot].index])
            slots_remove(exact, slot);
    free(asleep);
}

double slots_present(const ExactSolver *exact, const World *world)
{
    return world->time == exact->epoch + exact->now ? exact->now : world->time - exact->epoch;
}

static void close_vacancies(ExactSolver *exact, World *world)
{
    uint32_t *new_indices = world_compact(world);
    for (uint32_t i = 0; i < exact->count; i++)
        if (exact->plans[i].index != NO_INDEX)
            exact->plans[i].index = new_indices[exact->plans[i].index];
    free(new_indices);
}

void slots_fly(const ExactSolver *exact, World *world, Ball *ball, Spin *spin, double duration)
{
    if (world->rules.deceleration > 0) {
        decelerate_fly(world, ball, spin, duration);
        return;
    }
    const double start = ball->position.x;
    ball_fly(ball, exact->gravity, duration);
    if (exact->books_flights)
        ledger_add(&world->ledger, ball->mass * exact->gravity.x * (ball->position.x - start),
                   world->time - duration / 2);
    if (spin)
        spin->angle += spin->rate * duration;
}

void slots_write(const ExactSolver *exact, World *world, uint32_t slot, double now)
{
    const uint32_t index = exact->plans[slot].index;
    Ball ball = exact->bodies[slot].ball;
    Spin *spin = exact->spins ? &world->spins[index] : NULL;
    if (spin)
        *spin = exact->spins[slot];
    slots_fly(exact, world, &ball, spin, now - exact->bodies[slot].time);
    if (exact->grid.periodic)
        ball.position = rules_wrap(&world->rules, ball.position);
    world->balls[index] = ball;
}

void slots_read(ExactSolver *exact, World *world)
{
    if (world->vacancies > 0)
        close_vacancies(exact, world);
    const double now = slots_present(exact, world);
    preview_withdraw(&exact->preview, world);
    preview_begin(&exact->preview, world);
    for (uint32_t i = 0; i < exact->count; i++)
        if (exact->plans[i].index != NO_INDEX)
            slots_write(exact, world, i, now);
    if (exact->sleepers.count > 0) {
        sleepers_enter(exact, world);
        sleepers_show_tallies(&world->sleepers, &world->apparatus, world->time);
    }
    preview_end(&exact->preview, world);
    exact->balls_read = world->count;
    world_place_sides(world, world->time);
}

static uint32_t claim_slot(ExactSolver *exact)
{
    if (exact->vacancies > 0)
        return exact->vacant_slots[--exact->vacancies];
    if (exact->count == exact->capacity) {
        reserve(exact, exact->count + exact->count / 8 + QUEUE_LEAF);
        grid_reserve(&exact->grid, exact->capacity);
        queue_reserve(&exact->queue, exact->capacity);
    }
    exact->bodies[exact->count].hits = 0;
    return exact->count++;
}

uint32_t slots_add(ExactSolver *exact, const World *world, uint32_t index)
{
    const Ball *ball = &world->balls[index];
    /* The cells were sized for the balls that there were. */
    if (!grid_suits(&exact->grid, ball->radius) ||
        exact->count - exact->vacancies >= 2 * exact->balls_laid_out)
        return NO_INDEX;
    exact->now = clamp(slots_present(exact, world), exact->now, queue_first_time(&exact->queue));
    const uint32_t slot = claim_slot(exact);
    Body *body = &exact->bodies[slot];
    *body = (Body){.ball = *ball, .time = exact->now, .hits = body->hits};
    exact->plans[slot] = stale_plan(slot, body->hits, index);
    if (exact->spins)
        exact->spins[slot] = world->spins[index];
    if (exact->apparatus_plans)
        exact->apparatus_plans[slot] = (ApparatusPlan){.time = exact->now, .kind = NEXT_LOOK};
    put_in_grid(exact, world, slot);
    queue_set(&exact->queue, slot, exact->now);
    return exact->cages && exact->too_crowded ? NO_INDEX : slot;
}

void slots_redirect(ExactSolver *exact, World *world, uint32_t slot, Vec2 velocity, double spin)
{
    Body *body = &exact->bodies[slot];
    slots_fly(exact, world, &body->ball, slot_spin(exact, slot), exact->now - body->time);
    /* Its wear stays, so that a collapse against a wall is still seen to be one. */
    body->time = exact->now;
    body->hits++;
    body->ball.velocity = velocity;
    if (exact->spins)
        exact->spins[slot].rate = spin;
    Plan *plan = &exact->plans[slot];
    plan->collision_time = exact->now;
    plan->partner = slot;
    plan->partner_hits = body->hits - 1;
    if (exact->apparatus_plans)
        exact->apparatus_plans[slot] = (ApparatusPlan){.time = exact->now, .kind = NEXT_LOOK};
    queue_set(&exact->queue, slot, exact->now);
}

void slots_remove(ExactSolver *exact, uint32_t slot)
{
    Plan *plan = &exact->plans[slot];
    assert(plan->index != NO_INDEX);
    if (exact->cages)
        cages_unlink(exact, slot);
    grid_remove(&exact->grid, slot, plan->cell, plan->level);
    queue_set(&exact->queue, slot, HUGE_VAL);
    exact->bodies[slot].hits++;
    plan->index = NO_INDEX;
    exact->vacant_slots[exact->vacancies++] = slot;
}
