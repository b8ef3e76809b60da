#include "timeline/hunt.h"

#include "physics/model/totals.h"

/* A search ahead gives up after an hour of playing time, or a second or two of work. */
static const double HORIZON = 3600;
static const Work MOST_WORK = 1000 * WORK_SLICE;
static const double STILLNESS = 1e-12; /* kinetic over potential energy, in a pile at rest */

Hunt hunt_start(const History *history, const Cursor *from, Direction direction, BallId ball,
                uint64_t first)
{
    const Engine *engine = &from->engine;
    Hunt hunt = {.direction = direction, .ball = ball, .first = first, .end = moment_of(engine)};
    /* One substep may hold several hits, so the next may lie in the tick that has just passed. */
    const bool replay = direction == BACKWARDS || first <= ledger_impacts(engine_ledger(engine));
    if (replay && hunt.end.tick > 0)
        hunt.snapshot = history_find(history, (Moment){hunt.end.time, hunt.end.tick - 1});
    hunt.cursor = cursor_copy(replay ? &history->snapshots[hunt.snapshot] : from);
    if (direction == FORWARDS)
        hunt.end =
            (Moment){engine_time(engine) + HORIZON * engine_rules(engine)->timescale, ANY_TICK};
    hunt.last_work = engine_odometer(engine).work + MOST_WORK;
    return hunt;
}

void hunt_free(Hunt *hunt)
{
    engine_free(&hunt->cursor.engine);
}

static bool spot(void *context, const Impact *impact)
{
    Hunt *hunt = context;
    const bool counts = hunt->direction == FORWARDS
                            ? impact->number >= hunt->first && hunt->impact.number == 0
                            : impact->number <= hunt->first;
    if (!counts || (hunt->ball != NO_BALL && !impact_involves(impact, hunt->ball)))
        return false;
    hunt->impact = *impact;
    return true;
}

/* Moves back to the stretch before, passing over those with no hit at all. */
static HuntResult search_earlier(Hunt *hunt, const History *history)
{
    while (hunt->snapshot > 0) {
        const Engine *end = &history->snapshots[hunt->snapshot--].engine;
        const Cursor *start = &history->snapshots[hunt->snapshot];
        if (ledger_impacts(engine_ledger(&start->engine)) < ledger_impacts(engine_ledger(end))) {
            hunt->end = moment_of(end);
            engine_free(&hunt->cursor.engine);
            hunt->cursor = cursor_copy(start);
            return HUNT_GOING;
        }
    }
    return HUNT_NONE;
}

/* Whether the apparatus may yet stir balls that are at rest. */
static bool may_stir(const World *world)
{
    const Apparatus *apparatus = &world->apparatus;
    bool stirs = apparatus_due(apparatus) < HUGE_VAL || world_has_moving_sides(world);
    for (Side side = SIDE_LEFT; side < SIDE_NONE; side++)
        stirs |= apparatus_is_warm(apparatus, side);
    return stirs;
}

static bool is_worth_going_on(Hunt *hunt, const History *history)
{
    Engine *engine = &hunt->cursor.engine;
    if (engine_odometer(engine).work >= hunt->last_work)
        return false;
    if (engine_solver(engine) != SOLVER_CONTACT ||
        hunt->cursor.next_command < history->command_count)
        return true;
    const World *world = engine_world(engine);
    const Totals totals = totals_of(world);
    /* Only through friction can spin move a ball. */
    const bool may_grip = world_has_friction(world) || world->surfaces;
    const double moving = totals.kinetic - (may_grip ? 0 : totals.rotational);
    const bool still = moving <= STILLNESS * fabs(totals.potential) && !may_stir(world);
    /* A spring or a pendulum is still for an instant at each turn, so it gets a second look. */
    const bool at_rest = still && (hunt->was_still || !world_has_links(world));
    hunt->was_still = still;
    return !at_rest;
}

HuntResult hunt_continue(Hunt *hunt, const History *history)
{
    const Engine *engine = &hunt->cursor.engine;
    Run run = {.until = hunt->end.time,
               .last_tick = hunt->end.tick,
               .last_work = engine_odometer(engine).work + WORK_SLICE,
               .listener = spot,
               .context = hunt,
               .hears_snaps = true};
    RunResult result;
    Error ignored; /* a run that fails has no more collisions */
    do {
        run.stopped = false;
        result = history_run(history, &hunt->cursor, &run, &ignored);
        if (run.stopped)
            hunt->moment = moment_of(engine);
    } while (run.stopped && hunt->direction == BACKWARDS);

    const bool found = hunt->impact.number > 0;
    if (hunt->direction == FORWARDS)
        return found                                                      ? HUNT_FOUND
               : result == RUN_PAUSED && is_worth_going_on(hunt, history) ? HUNT_GOING
                                                                          : HUNT_NONE;
    return result == RUN_PAUSED ? HUNT_GOING : found ? HUNT_FOUND : search_earlier(hunt, history);
}
