#include "timeline/hit_search.h"

#include "physics/model/totals.h"

/* A search ahead gives up after an hour of playing time, or a second or two of work. */
static const double HORIZON = 3600;
static const Work MOST_WORK = 1000 * WORK_SLICE;
static const double STILLNESS = 1e-12; /* kinetic over potential energy, in a pile at rest */

HitSearch hit_search_start(const History *history, const Cursor *from, Direction direction,
                           BallId ball, uint64_t first)
{
    const Engine *engine = &from->engine;
    HitSearch search = {
        .direction = direction, .ball = ball, .first = first, .end = moment_of(engine)};
    /* One substep may hold several hits, so the next may lie in the tick that has just passed. */
    const bool replay = direction == BACKWARDS || first <= ledger_impacts(engine_ledger(engine));
    if (replay && search.end.tick > 0)
        search.snapshot = history_find(history, (Moment){search.end.time, search.end.tick - 1});
    search.cursor = cursor_copy(replay ? &history->snapshots[search.snapshot] : from);
    if (direction == FORWARDS)
        search.end =
            (Moment){engine_time(engine) + HORIZON * engine_rules(engine)->timescale, ANY_TICK};
    search.last_work = engine_odometer(engine).work + MOST_WORK;
    return search;
}

void hit_search_free(HitSearch *search)
{
    engine_free(&search->cursor.engine);
}

static bool spot(void *context, const Impact *impact)
{
    HitSearch *search = context;
    const bool counts = search->direction == FORWARDS
                            ? impact->number >= search->first && search->impact.number == 0
                            : impact->number <= search->first;
    if (!counts || (search->ball != NO_BALL && !impact_involves(impact, search->ball)))
        return false;
    search->impact = *impact;
    return true;
}

/* Moves back to the stretch before, passing over those with no hit at all. */
static SearchResult search_earlier(HitSearch *search, const History *history)
{
    while (search->snapshot > 0) {
        const Engine *end = &history->snapshots[search->snapshot--].engine;
        const Cursor *start = &history->snapshots[search->snapshot];
        if (ledger_impacts(engine_ledger(&start->engine)) < ledger_impacts(engine_ledger(end))) {
            search->end = moment_of(end);
            engine_free(&search->cursor.engine);
            search->cursor = cursor_copy(start);
            return SEARCH_GOING;
        }
    }
    return SEARCH_NONE;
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

static bool is_worth_going_on(HitSearch *search, const History *history)
{
    Engine *engine = &search->cursor.engine;
    if (engine_odometer(engine).work >= search->last_work)
        return false;
    if (engine_solver(engine) != SOLVER_CONTACT ||
        search->cursor.next_command < history->command_count)
        return true;
    const World *world = engine_world(engine);
    const Totals totals = totals_of(world);
    /* Only through friction can spin move a ball. */
    const bool may_grip = world_has_friction(world) || world->surfaces;
    const double moving = totals.kinetic - (may_grip ? 0 : totals.rotational);
    const bool still = moving <= STILLNESS * fabs(totals.potential) && !may_stir(world);
    /* A spring or a pendulum is still for an instant at each turn, so it gets a second look. */
    const bool at_rest = still && (search->was_still || !world_has_links(world));
    search->was_still = still;
    return !at_rest;
}

SearchResult hit_search_continue(HitSearch *search, const History *history)
{
    const Engine *engine = &search->cursor.engine;
    Run run = {.until = search->end.time,
               .last_tick = search->end.tick,
               .last_work = engine_odometer(engine).work + WORK_SLICE,
               .listener = spot,
               .context = search,
               .hears_snaps = true};
    RunResult result;
    Error ignored; /* a run that fails has no more collisions */
    do {
        run.stopped = false;
        result = history_run(history, &search->cursor, &run, &ignored);
        if (run.stopped)
            search->moment = moment_of(engine);
    } while (run.stopped && search->direction == BACKWARDS);

    const bool found = search->impact.number > 0;
    if (search->direction == FORWARDS)
        return found                                                        ? SEARCH_FOUND
               : result == RUN_PAUSED && is_worth_going_on(search, history) ? SEARCH_GOING
                                                                            : SEARCH_NONE;
    return result == RUN_PAUSED ? SEARCH_GOING
           : found              ? SEARCH_FOUND
                                : search_earlier(search, history);
}
