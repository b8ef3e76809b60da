#include "physics/engine.h"

#include "base/memory.h"
#include "physics/collide/pairs.h"
#include "physics/contact/contact.h"
#include "physics/contact/joint/joints.h"
#include "physics/exact/exact.h"
#include "physics/mirror.h"
#include "physics/model/effort.h"
#include "physics/model/free_side.h"
#include "physics/model/totals.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

/* For each step on the screen. */
static const double MOST_SUBSTEPS = 1e6;

void engine_walk_solver(Engine *engine, Walk *walk)
{
    if (engine->state)
        engine->state =
            walk_struct(walk, engine->state, engine->solver->size, engine->solver->walk);
}

static void walk_engine(Engine *engine, Walk *walk)
{
    world_walk(&engine->world, walk);
    engine_walk_solver(engine, walk);
}

static void measure_scale(World *world)
{
    if (!world->apparatus.has_sides)
        return;
    world->apparatus.scale.mass = totals_of(world).mass;
    world->apparatus.scale.radius = totals_smallest_radius(world);
}

void engine_switch_to(Engine *engine, const SolverOps *solver)
{
    World *world = engine_edit(engine);
    if (world->vacancies > 0)
        free(world_compact(world));
    engine_walk_solver(engine, &(Walk){.kind = WALK_FREE});
    engine->solver = solver;
    engine->started = world->time;
    free_sides_start(world);
    apparatus_clear_pending(&world->apparatus, true);
    if (solver->size > 0) {
        engine->state = memset(memory_aligned(1, solver->size), 0, solver->size);
        solver->start(engine->state, world);
    }
    free(world->saved_contacts.items);
    world->saved_contacts = (SavedContacts){0};
}

/* Only `contact` can hold a ball, so it stands in for `exact` while the hand or a link does, or
 * where flights are no parabolas. */
static const SolverOps *suitable_solver(const Engine *engine)
{
    const World *world = &engine->world;
    if (world->rules.solver == SOLVER_MIRROR)
        return &mirror_solver;
    const bool resting = world->rules.solver == SOLVER_AUTO &&
                         (engine->solver == &contact_solver || world->saved_contacts.count > 0);
    return resting || world->rules.solver == SOLVER_CONTACT || world->mouse_joint.ball != NO_BALL ||
                   world_needs_steps(world)
               ? &contact_solver
               : &exact_solver;
}

void engine_choose_solver(Engine *engine)
{
    if (suitable_solver(engine) != engine->solver)
        engine_switch_to(engine, suitable_solver(engine));
}

/* Fast playing is no reason to refuse. */
static double least_substep(const Rules *rules)
{
    return lesser(rules_step(rules), 1.0 / STEPS_A_SECOND) / MOST_SUBSTEPS;
}

bool engine_can_follow_springs(const World *world, uint32_t *stiffest)
{
    return !world_has_links(world) || TURN_A_SUBSTEP / joints_spring_frequency(world, stiffest) >=
                                          least_substep(&world->rules);
}

Engine engine_start(World *world)
{
    Engine engine = {.world = *world};
    *world = (World){0};
    engine.world.time = 0;
    engine.world.mouse_joint.ball = NO_BALL;
    free_sides_start(&engine.world);
    world_place_sides(&engine.world, 0);
    measure_scale(&engine.world);
    if (world_has_friction(&engine.world))
        world_allow_spin(&engine.world);
    engine.world.ledger = (Ledger){.start = totals_of(&engine.world).energy};
    engine_switch_to(&engine, suitable_solver(&engine));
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

static void hand_over(Engine *engine)
{
    assert(engine->world.rules.solver == SOLVER_AUTO);
    if (engine->solver == &contact_solver)
        contact_leave_sleepers(engine->state, engine_edit(engine));
    engine_switch_to(engine, engine->solver == &contact_solver ? &exact_solver : &contact_solver);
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
        const double due = apparatus_due(&world->apparatus);
        Run leg = *run;
        leg.least_substep = least_substep(&world->rules);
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
    engine->odometer.ticks++;
    world_place_sides(&engine->world, engine->world.time);
    if (change == CHANGE_LABEL)
        return;
    if (change != CHANGE_TARGET && !engine->world.spins && world_has_friction(&engine->world))
        world_allow_spin(&engine->world);
    const bool woken = sleepers_wake(&engine->world.sleepers, &engine->world.saved_contacts);
    const SolverOps *solver = suitable_solver(engine);
    if (woken || solver != engine->solver || !solver->adapt ||
        !solver->adapt(engine->state, &engine->world, change))
        engine_switch_to(engine, solver);
    assert(engine->world.vacancies == 0);
    measure_scale(&engine->world);
}
