#include "timeline/agenda.h"

#include "physics/collide/burst.h"
#include "scene/events.h"
#include "scene/fields.h"
#include "scene/parts.h"
#include "timeline/assign.h"
#include "timeline/trigger.h"

#include <assert.h>
#include <string.h>

enum { TURN_WORK = 200, EDIT_WORK_A_BALL = 4 };
static const double SAME_INSTANT = 1e-9; /* of the time between a source's turns */

static bool command_of_event(const WorldEvent *event, const World *world, Random *random,
                             Command *command, Error *error)
{
    const Thing removed = event->removed;
    if (event->set.parsed)
        return assign_command(event->set.parsed, world, random, command, error);
    const bool ball = removed.kind == THING_BALL;
    *command = ball ? (Command){.kind = COMMAND_REMOVE, .removed = removed.id}
                    : (Command){.kind = COMMAND_REMOVE_PART, .removed_part = removed};
    return (ball ? world_find(world, removed.id) != NO_INDEX
                 : apparatus_find(&world->apparatus, removed) != NULL) ||
           error_set(error, "there is no %s", schema_name(removed).text);
}

static void strike_off(const Part *event, Apparatus *apparatus)
{
    apparatus_remove(apparatus, (Thing){THING_EVENT, event->tag.id});
    apparatus_schedule(apparatus);
}

static bool refuse(const Part *event, const World *world, Error *error)
{
    return error_prefix(error, "event%u cannot be carried out at t=%g", (unsigned)event->tag.id,
                        world->time);
}

static World *edit_all(Engine *engine)
{
    engine_count_work(engine, EDIT_WORK_A_BALL * (Work)engine_ball_count(engine));
    return engine_edit(engine);
}

static bool set_off(Engine *engine, const Part *part, Run *run, Error *error)
{
    World *world = edit_all(engine);
    const WorldEvent event = part->event;
    const uint32_t a = world_find(world, event.burst.a);
    const uint32_t b = world_find(world, event.burst.b);
    if (a == NO_INDEX || b == NO_INDEX) {
        error_set(error, "there is no ball %u",
                  (unsigned)(a == NO_INDEX ? event.burst.a : event.burst.b));
        return refuse(part, world, error);
    }
    strike_off(part, &world->apparatus);
    burst_apart(world, a, b, event.energy, run);
    engine_edited(engine, CHANGE_MOTION);
    triggers_interrupt(engine);
    return true;
}

/* NO_BALL unless it sets or removes a ball. */
static BallId ball_of(const WorldEvent *event)
{
    const Override *set = event->set.parsed;
    if (set)
        return set->kind == SECTION_BALL ? set->id : NO_BALL;
    return event->removed.kind == THING_BALL ? event->removed.id : NO_BALL;
}

/* Returns false, having done nothing, unless the event is sound and concerns one ball alone. */
static bool carry_out_alone(Engine *engine, const Part *event)
{
    World *world = engine_outline(engine);
    Random random = world->apparatus.random;
    Command command;
    Error ignored;
    if (!engine_single_out(engine, ball_of(&event->event)) ||
        !command_of_event(&event->event, world, &random, &command, &ignored) ||
        !command_stands_alone(&command, engine))
        return false;
    world->apparatus.random = random;
    strike_off(event, &world->apparatus);
    command_apply_alone(&command, engine);
    return true;
}

/* One that fails changes nothing, and so fails again if the run is taken up. */
static bool carry_out(Engine *engine, const Part *event, Run *run, Error *error)
{
    World *world = engine_outline(engine);
    if (events_is_void(&event->event, world)) {
        strike_off(event, &world->apparatus);
        engine_relabelled(engine);
        return true;
    }
    if (event->event.burst.a != NO_BALL)
        return set_off(engine, event, run, error);
    if (carry_out_alone(engine, event))
        return true;
    edit_all(engine);
    Random random = world->apparatus.random;
    Command command;
    if (!command_of_event(&event->event, world, &random, &command, error) ||
        !command_check_now(&command, world, error))
        return refuse(event, world, error);
    world->apparatus.random = random;
    strike_off(event, &world->apparatus);
    command_apply(&command, engine);
    return true;
}

static bool take_turn(Engine *engine, Part *part, Error *error)
{
    World *world = engine_outline(engine);
    Random random = world->apparatus.random;
    const Command put = {.kind = COMMAND_PUT, .record = parts_draw_ball(world, part, &random)};
    const bool room = engine_ball_count(engine) < MOST_BALLS &&
                      engine_has_room(engine, &put.record.ball, NO_BALL);
    Source after = part->source;
    after.turns++;
    after.count -= room;
    source_plan(&after);
    /* Where the sides stand close, there is only no room. */
    Rules box = world->rules;
    memset(box.insets, 0, sizeof box.insets);
    KeyId culprit;
    if (!(fields_check_ball(&box, &put.record.ball, put.record.tag.id, &culprit, error) &&
          (after.next > world->time ||
           error_set(error, "its turns are too close to be told apart this late"))))
        return error_prefix(error, "source%u, at t=%g", (unsigned)part->tag.id, world->time);
    part->source = after;
    world->apparatus.random = random;
    apparatus_schedule(&world->apparatus);
    if (room)
        command_apply_alone(&put, engine);
    else
        engine_relabelled(engine);
    return true;
}

/* Saving shifts the times, and its round-off must not change the order of what falls together. */
static bool falls_with(double time, double due, const Source *source)
{
    return time <= due + SAME_INSTANT * lesser(1 / source->rate, due);
}

/* At one instant, the events come first, and then the sources in their order. */
static bool act(Engine *engine, Run *run, Error *error)
{
    const Apparatus *apparatus = &engine_outline(engine)->apparatus;
    const Part *event = events_next(apparatus);
    if (event && event->event.time <= apparatus->due)
        return carry_out(engine, event, run, error);
    const PartList *sources = &apparatus->lists[THING_SOURCE];
    Part *part = sources->parts;
    while (!falls_with(part->source.next, apparatus->due, &part->source))
        part++;
    assert(part < sources->parts + sources->count);
    return event && falls_with(event->event.time, apparatus->due, &part->source)
               ? carry_out(engine, event, run, error)
               : take_turn(engine, part, error);
}

static RunResult run_timed(Engine *engine, Run *run, Error *error)
{
    for (bool acted = false;; acted = true) {
        const RunResult result = engine_run(engine, run, error);
        if (result != RUN_DUE)
            return result;
        if (run->stopped || (acted && engine_odometer(engine).work >= run->last_work))
            return RUN_PAUSED;
        if (!act(engine, run, error))
            return RUN_FAILED;
        engine_count_work(engine, TURN_WORK);
        if (run->stopped)
            return RUN_PAUSED;
    }
}

/* A trigger is served only once the run is to go past its instant, unless it is `settling`. */
static RunResult run_all(Engine *engine, Run *run, bool settling, Error *error)
{
    for (;;) {
        if (!triggers_begin(engine, error))
            return RUN_FAILED;
        const double due = triggers_due(engine);
        const bool by_ticks = run->last_tick != ANY_TICK;
        if (due > run->until || (due == run->until && !by_ticks && !settling))
            return run_timed(engine, run, error);
        Run leg = *run;
        leg.until = due;
        leg.last_tick = due < run->until ? ANY_TICK : run->last_tick;
        const RunResult result = run_timed(engine, &leg, error);
        run->stopped = leg.stopped;
        if (result != RUN_ARRIVED || engine_odometer(engine).ticks >= leg.last_tick)
            return result;
        if (run->stopped)
            return RUN_PAUSED;
        if (!triggers_begin(engine, error))
            return RUN_FAILED;
        const Part *event = triggers_serve(engine, due);
        if (event && !carry_out(engine, event, run, error))
            return RUN_FAILED;
        engine_count_work(engine, TURN_WORK);
        if (run->stopped || engine_odometer(engine).work >= run->last_work)
            return RUN_PAUSED;
    }
}

RunResult agenda_run(Engine *engine, Run *run, Error *error)
{
    return run_all(engine, run, false, error);
}

RunResult agenda_settle(Engine *engine, Run *run, double *next, Error *error)
{
    const RunResult result = run_all(engine, run, true, error);
    *next = lesser(apparatus_due(&engine_outline(engine)->apparatus), triggers_due(engine));
    return result;
}
