#include "physics/engine.h"

#include "base/memory.h"
#include "physics/collide/pairs.h"
#include "physics/contact/contact.h"
#include "physics/contact/linkage.h"
#include "physics/contact/schedule.h"
#include "physics/exact/exact.h"
#include "physics/mirror.h"
#include "physics/model/effort.h"
#include "physics/model/tempo.h"
#include "physics/model/totals.h"
#include "physics/model/world_archive.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

enum { LEAST_PATIENCE = 4, MOST_PATIENCE = 128 };

static void walk_solver(Engine *engine, Walk *walk)
{
    if (engine->state)
        engine->state =
            walk_struct(walk, engine->state, engine->solver->size, engine->solver->walk);
}

static void walk_engine(Engine *engine, Walk *walk)
{
    world_walk(&engine->world, walk);
    walk_solver(engine, walk);
}

static void measure_scale(World *world)
{
    if (!world->apparatus.has_sides)
        return;
    world->apparatus.scale.mass = totals_of(world).mass;
    world->apparatus.scale.radius = totals_smallest_radius(world);
}

static void switch_to(Engine *engine, const SolverOps *solver)
{
    World *world = engine_edit(engine);
    if (world->vacancies > 0)
        free(world_compact(world));
    walk_solver(engine, &(Walk){.kind = WALK_FREE});
    engine->solver = solver;
    if (solver == &exact_solver)
        engine->exact_since = world->time;
    if (solver->size > 0) {
        engine->state = memset(memory_aligned(1, solver->size), 0, solver->size);
        solver->start(engine->state, world,
                      world->rules.solver == SOLVER_AUTO ? engine->patience : 0);
    }
}

/* Only `contact` can hold a ball, so it stands in for `exact` while the hand or a link does. */
static const SolverOps *suitable_solver(const Engine *engine)
{
    const World *world = &engine->world;
    if (world->rules.solver == SOLVER_MIRROR)
        return &mirror_solver;
    const bool resting = world->rules.solver == SOLVER_AUTO && engine->solver == &contact_solver;
    return resting || world->rules.solver == SOLVER_CONTACT || world->grip.ball != NO_BALL ||
                   world_has_links(world)
               ? &contact_solver
               : &exact_solver;
}

bool engine_can_follow_springs(const World *world, uint32_t *stiffest)
{
    return !world_has_links(world) ||
           schedule_can_follow(&world->rules, linkage_spring_substep(world, stiffest));
}

Engine engine_start(World *world)
{
    Engine engine = {.world = *world, .patience = LEAST_PATIENCE};
    *world = (World){0};
    engine.world.time = 0;
    engine.world.grip.ball = NO_BALL;
    world_place_sides(&engine.world, 0);
    measure_scale(&engine.world);
    if (world_has_friction(&engine.world))
        world_allow_spin(&engine.world);
    engine.world.ledger = (Ledger){.start = totals_of(&engine.world).energy};
    switch_to(&engine, suitable_solver(&engine));
    return engine;
}

Engine engine_copy(const Engine *engine)
{
    Engine copy = *engine;
    walk_engine(&copy, &(Walk){.kind = WALK_COPY});
    return copy;
}

void engine_free(Engine *engine)
{
    walk_engine(engine, &(Walk){.kind = WALK_FREE});
    *engine = (Engine){0};
}

size_t engine_bytes(const Engine *engine)
{
    Engine shallow = *engine;
    Walk walk = {.kind = WALK_MEASURE, .bytes = sizeof shallow};
    walk_engine(&shallow, &walk);
    return walk.bytes;
}

static void relabel(const Engine *engine)
{
    if (engine->solver->relabel)
        engine->solver->relabel(engine->state, &engine->world);
}

/* A solver's state is saved as it lies in memory, so only the same code can read it. */
extern const char physics_checksum[];

static void archive_layout(Archive *archive, bool *same)
{
    const char *checksum = physics_checksum;
    const uint64_t own[] = {sizeof(void *), exact_solver.size, contact_solver.size, __BYTE_ORDER__};
    archive_text(archive, &checksum);
    *same = strcmp(checksum, physics_checksum) == 0;
    for (size_t i = 0; i < COUNT_OF(own); i++)
        *same &= archive_whole(archive, own[i], UINT64_MAX) == own[i];
}

/* Returns whether the solver's state, which follows, suits this build. */
static bool archive_engine(Engine *engine, const World *start, Archive *archive)
{
    const SolverOps *const solvers[] = {&exact_solver, &contact_solver, &mirror_solver};
    size_t solver = COUNT_OF(solvers) - 1;
    while (solver > 0 && solvers[solver] != engine->solver)
        solver--;
    world_archive(&engine->world, start, archive);
    engine->solver = solvers[archive_whole(archive, solver, COUNT_OF(solvers) - 1)];
    engine->odometer.ticks = archive_whole(archive, engine->odometer.ticks, UINT64_MAX);
    engine->odometer.work = archive_whole(archive, engine->odometer.work, UINT64_MAX);
    engine->patience = (unsigned)archive_whole(archive, engine->patience, MOST_PATIENCE);
    archive_real(archive, &engine->exact_since);
    bool same;
    archive_layout(archive, &same);
    return same;
}

void engine_save(Engine *engine, Archive *archive)
{
    assert(engine->world.grip.ball == NO_BALL);
    archive_engine(engine, engine_edit(engine), archive);
    walk_solver(engine, &(Walk){.kind = WALK_SAVE, .archive = archive});
}

Loaded engine_load(Engine *engine, Archive *archive)
{
    Engine loaded = {0};
    const bool exactly = archive_engine(&loaded, &engine->world, archive);
    if (exactly && !archive->failed && loaded.solver->size > 0) {
        loaded.state = &loaded; /* any address: a walk takes it to mean that there is one */
        walk_solver(&loaded, &(Walk){.kind = WALK_LOAD, .archive = archive});
    }
    if (archive->failed) {
        engine_free(&loaded);
        return LOADED_NOTHING;
    }
    if (exactly)
        relabel(&loaded);
    else
        switch_to(&loaded, loaded.solver);
    engine_free(engine);
    *engine = loaded;
    return exactly ? LOADED_EXACTLY : LOADED_AFRESH;
}

static void hand_over(Engine *engine)
{
    const World *world = engine_world(engine);
    assert(world->rules.solver == SOLVER_AUTO);
    if (engine->solver == &contact_solver) {
        switch_to(engine, &exact_solver);
        return;
    }
    /* A world that comes straight back to rest is left with `contact` for longer each time. */
    const bool brief = world->time - engine->exact_since < tempo_of_world(world);
    if (!brief)
        engine->patience = LEAST_PATIENCE;
    else if (engine->patience < MOST_PATIENCE)
        engine->patience *= 2;
    switch_to(engine, &contact_solver);
}

/* Whether a run that has arrived is to act at the time `due`. */
static bool is_due(const Engine *engine, const Run *run, double due)
{
    return engine->world.time >= due && engine->odometer.ticks < run->last_tick;
}

static void review_sides(Engine *engine)
{
    World *world = engine_edit(engine);
    const bool pressed = engine->solver == &contact_solver;
    engine_edited(engine, effort_review(world, pressed ? pairs_deepest_overlap(world) : 0)
                              ? CHANGE_MOTION
                              : CHANGE_LABEL);
}

RunResult engine_run(Engine *engine, Run *run, Error *error)
{
    World *world = &engine->world;
    for (;;) {
        const double review = effort_next_review(world);
        const double due = world->apparatus.used ? world->apparatus.due : HUGE_VAL;
        Run leg = *run;
        leg.deadline = lesser(due, review);
        engine->stale = engine->solver->read != NULL;
        const RunResult result =
            engine->solver->run(engine->state, world, &leg, &engine->odometer, error);
        run->stopped = leg.stopped;
        if (result == RUN_HANDOVER)
            hand_over(engine);
        else if (result == RUN_ARRIVED && is_due(engine, run, review))
            review_sides(engine);
        else if (result == RUN_ARRIVED && is_due(engine, run, due))
            return RUN_DUE;
        else if (result != RUN_STALLED)
            return result;
    }
}

const World *engine_world(Engine *engine)
{
    return engine_edit(engine);
}

bool engine_is_still(Engine *engine)
{
    const World *world = engine_world(engine);
    if (world_has_moving_sides(world) || world_has_links(world) || world->grip.ball != NO_BALL)
        return false;
    if (world->rules.gravity > 0 && world->count > 0)
        return engine->solver == &contact_solver && contact_all_asleep(engine->state);
    for (uint32_t i = 0; i < world->count; i++)
        if (vec2_square(world->balls[i].velocity) > 0 || world_spin(world, i).rate != 0)
            return false;
    return engine->solver == &exact_solver;
}

Solver engine_solver(const Engine *engine)
{
    return engine->solver->kind;
}

World *engine_edit(Engine *engine)
{
    if (engine->stale)
        engine->solver->read(engine->state, &engine->world);
    engine->stale = false;
    return &engine->world;
}

void engine_edited(Engine *engine, Change change)
{
    assert(!engine->stale);
    const SolverOps *solver = suitable_solver(engine);
    engine->odometer.ticks++;
    world_place_sides(&engine->world, engine->world.time);
    if (change == CHANGE_LABEL) {
        relabel(engine);
        return;
    }
    if (change != CHANGE_TARGET && !engine->world.spins && world_has_friction(&engine->world))
        world_allow_spin(&engine->world);
    if (change == CHANGE_STRUCTURE || solver != engine->solver || !solver->adapt ||
        !solver->adapt(engine->state, &engine->world, change))
        switch_to(engine, solver);
    assert(engine->world.vacancies == 0);
    measure_scale(&engine->world);
}
