#include "physics/exact/exact.h"

#include "physics/collide/flight.h"
#include "physics/exact/events.h"
#include "physics/exact/one_ball.h"
#include "physics/exact/sleepers.h"
#include "physics/exact/slots.h"
#include "physics/model/free_side.h"

static void start_exact(void *state, World *world)
{
    slots_lay_out(state, world);
}

static void walk_exact(void *state, Walk *walk)
{
    ExactSolver *exact = state;
    WALK_PART(walk, exact->bodies, exact->count, exact->capacity);
    WALK_PART(walk, exact->plans, exact->count, exact->capacity);
    if (exact->apparatus_plans)
        WALK_PART(walk, exact->apparatus_plans, exact->count, exact->capacity);
    if (exact->cages)
        WALK_PART(walk, exact->cages, exact->count, exact->capacity);
    if (exact->spins)
        WALK_PART(walk, exact->spins, exact->count, exact->capacity);
    WALK_PART(walk, exact->vacant_slots, exact->vacancies, exact->capacity);
    grid_walk(&exact->grid, walk);
    piece_grid_walk(&exact->sleepers, walk);
    queue_walk(&exact->queue, walk);
    cluster_walk(&exact->cluster, walk);
    exact->fixtures.items = walk_scratch(walk, exact->fixtures.items, &exact->fixtures.capacity);
}

/* When a free piston next stops, or leaves its band. */
static double free_side_due(const ExactSolver *exact, const World *world, Side side)
{
    const Drive *drive = &world->apparatus.sides[side].drive;
    const Range band = exact->bands[side];
    const Flight flight = {{0, 0}, {drive->velocity, 0}, {drive->acceleration, 0}};
    const double delay =
        lesser(flight_time_to_plane(&flight, (Vec2){1, 0}, band.high - drive->at, 0, HUGE_VAL),
               flight_time_to_plane(&flight, (Vec2){-1, 0}, drive->at - band.low, 0, HUGE_VAL));
    return lesser(drive->since + delay, drive_stroke(drive, drive->since).until);
}

static double free_sides_due(const ExactSolver *exact, const World *world)
{
    double due = HUGE_VAL;
    for (Side side = SIDE_LEFT; world->apparatus.free_sides >> side; side++)
        if (apparatus_is_free(&world->apparatus, side))
            due = lesser(due, free_side_due(exact, world, side));
    return due;
}

/* Takes the events up to the next that is a free piston's own, and then that one. */
static RunResult take_events(ExactSolver *exact, World *world, Run *run, Odometer *odometer)
{
    const double due = free_sides_due(exact, world);
    Run leg = *run;
    leg.deadline = lesser(run->deadline, due);
    preview_withdraw(&exact->preview, world);
    const RunResult result = LANES_BEST(exact_take_events)(exact, world, &leg, odometer);
    run->stopped = leg.stopped;
    if (exact->sleepers.count > 0) {
        /* A gauge reads the ledger without the balls. */
        preview_begin(&exact->preview, world);
        sleepers_enter(exact, world);
        preview_end(&exact->preview, world);
    }
    if (result != RUN_ARRIVED || world->time < due || odometer->ticks >= run->last_tick)
        return result;
    for (Side side = SIDE_LEFT; side < SIDE_NONE; side++)
        if (apparatus_is_free(&world->apparatus, side) &&
            apparatus_stroke(&world->apparatus, side, due).until <= due)
            free_side_stop(world, side);
    slots_read(exact, world);
    slots_lay_out(exact, world);
    odometer->ticks++;
    odometer->work += world->count;
    return RUN_STALLED;
}

static RunResult run_exact(void *state, World *world, Run *run, Odometer *odometer, Error *error)
{
    ExactSolver *exact = state;
    if (exact->resting == NO_BALL) {
        const RunResult result = take_events(exact, world, run, odometer);
        if (result != RUN_HANDOVER || world->rules.solver == SOLVER_AUTO)
            return result;
    }
    if (odometer->ticks >= run->last_tick)
        return RUN_ARRIVED;
    error_set(error,
              "at t=%g, ball %u has come to rest or is jammed, which the exact solver cannot "
              "follow; set solver=auto",
              world->time, (unsigned)exact->resting);
    return RUN_FAILED;
}

static void read_exact(void *state, World *world)
{
    slots_read(state, world);
}

static bool follow_balls(ExactSolver *exact, World *world)
{
    for (uint32_t slot = 0; world->vacancies > 0 && slot < exact->count; slot++)
        if (exact->plans[slot].index != NO_INDEX &&
            world_is_vacant(world, exact->plans[slot].index))
            slots_remove(exact, slot);
    for (uint32_t index = exact->balls_read; index < world->count; index++)
        if (!world_is_vacant(world, index) && slots_add(exact, world, index) == NO_INDEX)
            return false;
    slots_read(exact, world);
    return true;
}

static bool adapt_exact(void *state, World *world, Change change)
{
    ExactSolver *exact = state;
    if (exact->resting != NO_BALL || (world->spins && !exact->spins) ||
        world->rules.deceleration != exact->deceleration ||
        (exact->books_flights && change == CHANGE_BALLS))
        return false;
    return change == CHANGE_BALLS ? follow_balls(exact, world) : change < CHANGE_BALLS;
}

const SolverOps exact_solver = {SOLVER_EXACT, sizeof(ExactSolver), start_exact, walk_exact,
                                run_exact,    read_exact,          adapt_exact, &exact_one_ball};
