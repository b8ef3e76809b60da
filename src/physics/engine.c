#include "physics/engine.h"

#include "physics/mirror.h"
#include "physics/model/totals.h"

enum { LEAST_PATIENCE = 4, MOST_PATIENCE = 128 };

static void drop_solver(Engine *engine)
{
    exact_free(engine->exact);
    contact_free(engine->contact);
    engine->exact = NULL;
    engine->contact = NULL;
    engine->stuck = false;
}

static void switch_to(Engine *engine, Solver solver)
{
    const World *world = engine_world(engine);
    drop_solver(engine);
    if (solver == SOLVER_EXACT) {
        engine->exact = exact_new(world);
        engine->exact_since = world->time;
    } else if (solver == SOLVER_CONTACT) {
        engine->contact =
            contact_new(world, world->rules.solver == SOLVER_AUTO ? engine->patience : 0);
    }
}

/* Only `contact` can hold a ball, so it stands in for `exact` while the hand is full. */
static Solver suitable_solver(const Engine *engine)
{
    const World *world = &engine->world;
    if (world->rules.solver == SOLVER_CONTACT || world->rules.solver == SOLVER_MIRROR)
        return world->rules.solver;
    const bool resting = world->rules.solver == SOLVER_AUTO && engine->contact;
    return resting || world->grip.ball != NO_BALL ? SOLVER_CONTACT : SOLVER_EXACT;
}

Engine engine_start(World *world)
{
    Engine engine = {.world = *world, .patience = LEAST_PATIENCE};
    *world = (World){0};
    engine.world.time = 0;
    engine.world.grip.ball = NO_BALL;
    engine.world.ledger = (Ledger){.start = totals_of(&engine.world).energy};
    switch_to(&engine, suitable_solver(&engine));
    return engine;
}

Engine engine_copy(const Engine *engine)
{
    Engine copy = *engine;
    copy.world = world_copy(&engine->world);
    copy.exact = engine->exact ? exact_copy(engine->exact) : NULL;
    copy.contact = engine->contact ? contact_copy(engine->contact) : NULL;
    return copy;
}

void engine_free(Engine *engine)
{
    drop_solver(engine);
    world_free(&engine->world);
}

size_t engine_bytes(const Engine *engine)
{
    return sizeof *engine + engine->world.count * (sizeof(Ball) + sizeof(Tag)) +
           (engine->exact ? exact_bytes(engine->exact) : 0) +
           (engine->contact ? contact_bytes(engine->contact) : 0);
}

static void hand_over(Engine *engine)
{
    const World *world = &engine->world;
    if (engine->contact) {
        switch_to(engine, SOLVER_EXACT);
    } else if (world->rules.solver == SOLVER_EXACT) {
        engine->stuck = true;
    } else {
        /* A world that comes straight back to rest is left with `contact` for longer each time. */
        const bool brief = world->time - engine->exact_since < rules_step(&world->rules);
        if (!brief)
            engine->patience = LEAST_PATIENCE;
        else if (engine->patience < MOST_PATIENCE)
            engine->patience *= 2;
        switch_to(engine, SOLVER_CONTACT);
    }
}

static RunResult stay_stuck(const Engine *engine, const Run *run, Error *error)
{
    const World *world = &engine->world;
    if (engine->odometer.ticks >= run->last_tick)
        return RUN_ARRIVED;
    error_set(error,
              "at t=%g, ball %u has come to rest or is jammed, which the exact solver cannot "
              "follow; set solver=auto",
              world->time, (unsigned)world->tags[exact_resting_ball(engine->exact)].id);
    return RUN_FAILED;
}

RunResult engine_run(Engine *engine, Run *run, Error *error)
{
    for (;;) {
        if (engine->stuck)
            return stay_stuck(engine, run, error);
        RunResult result;
        if (engine->exact) {
            engine->stale = true;
            result = exact_run(engine->exact, &engine->world, run, &engine->odometer);
        } else if (engine->contact) {
            result = contact_run(engine->contact, &engine->world, run, &engine->odometer, error);
        } else {
            result = mirror_run(&engine->world, run, &engine->odometer);
        }
        if (result != RUN_HANDOVER)
            return result;
        hand_over(engine);
    }
}

const World *engine_world(Engine *engine)
{
    return engine_edit(engine);
}

Solver engine_solver(const Engine *engine)
{
    return engine->exact ? SOLVER_EXACT : engine->contact ? SOLVER_CONTACT : SOLVER_MIRROR;
}

World *engine_edit(Engine *engine)
{
    if (engine->stale)
        exact_read(engine->exact, &engine->world);
    engine->stale = false;
    return &engine->world;
}

void engine_edited(Engine *engine, Change change)
{
    const Solver solver = suitable_solver(engine);
    engine->odometer.ticks++;
    if (change == CHANGE_STRUCTURE || solver != engine_solver(engine) || engine->stuck ||
        (change == CHANGE_MOTION && engine->exact))
        switch_to(engine, solver);
    else if (change == CHANGE_MOTION && engine->contact)
        contact_notice_change(engine->contact);
}
