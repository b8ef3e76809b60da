#include "timeline/player.h"

#include "base/memory.h"
#include "base/number.h"
#include "base/scalar.h"
#include "physics/mirror.h"

#include <stdio.h>
#include <stdlib.h>

enum { READING_WORK = 20 };

Player *player_new(World *world)
{
    Player *player = memory_zeroed(1, sizeof *player);
    player->records = records_new(&world->rules);
    player->present.engine = engine_start(world);
    player->history = history_start(&player->present);
    player->watch = (Watch){.meter = meter_new(0, 0)};
    return player;
}

void player_free(Player *player)
{
    if (!player)
        return;
    player_stop(player);
    engine_free(&player->present.engine);
    history_free(&player->history);
    records_free(&player->records);
    path_free(&player->path);
    watch_free(&player->watch);
    free(player);
}

const World *player_world(Player *player)
{
    return engine_world(&player->present.engine);
}

double player_step(const Player *player)
{
    const Rules *rules = player_rules(player);
    return rules->solver == SOLVER_MIRROR ? 1 / MIRROR_STEPS_A_SECOND : rules_step(rules);
}

void player_stop(Player *player)
{
    if (player->task == TASK_SEARCH)
        hit_search_free(&player->search);
    player->task = TASK_NONE;
    player->playing = false;
    player->card_ahead.number = 0;
}

static void travel_to(Player *player, Moment goal)
{
    player_stop(player);
    player->task = TASK_TRAVEL;
    player->goal = goal;
    player->card.number = 0;
}

void player_play_to(Player *player, double time)
{
    travel_to(player, (Moment){time, ANY_TICK});
    player->playing = true;
}

static void read_shown(Player *player)
{
    watch_read(&player->watch.meter, &player->present.engine, &player->records.shown);
}

void player_watch(Player *player, const WatchRequest *request)
{
    const Moment now = player_moment(player);
    const Impact card = player->card;
    History *history = &player->history;
    Engine *start = &history->snapshots[0].engine;
    player_stop(player);
    records_free(&player->records);
    player->records = records_new(engine_rules(start));
    watch_free(&player->watch);
    player->watch = watch_new(request, start, player_world(player), &player->records.shown);
    history_forget_snapshots(history);
    engine_free(&player->present.engine);
    player->present = cursor_copy(&history->snapshots[0]);
    trails_clear(&player->trails);
    read_shown(player);
    if (now.time == 0 && now.tick == 0)
        return;
    travel_to(player, now);
    player->card_ahead = card;
}

static void forget_records_after(Player *player, double time)
{
    records_forget_after(&player->records, time);
    path_forget_after(&player->path, &player->history, time);
}

void player_seek(Player *player, Moment moment)
{
    const Engine *engine = &player->present.engine;
    const Moment now = moment_of(&player->present.engine);
    if (moment.time < now.time || moment.tick < now.tick) {
        /* From early enough to lay the trails again. */
        const double lead =
            engine_ball_count(engine) <= MOST_TRAILS ? trails_span(engine_rules(engine)) : 0;
        const double from = lesser(moment.time - lead, watch_rewind(&player->watch, moment.time));
        const size_t snapshot = history_find(&player->history, (Moment){from, moment.tick});
        engine_free(&player->present.engine);
        player->present = cursor_copy(&player->history.snapshots[snapshot]);
        trails_clear(&player->trails);
        forget_records_after(player, moment.time);
    }
    travel_to(player, moment);
}

static void start_search(Player *player, Direction direction, BallId ball, uint64_t first)
{
    player_stop(player);
    player->task = TASK_SEARCH;
    player->search = hit_search_start(&player->history, &player->present, direction, ball, first);
}

void player_search(Player *player, Direction direction, BallId ball)
{
    const uint64_t shown = player->card.number;
    const uint64_t hits = ledger_impacts(engine_ledger(&player->present.engine));
    if (direction == FORWARDS)
        start_search(player, direction, ball, (shown ? shown : hits) + 1);
    else
        start_search(player, direction, ball, shown ? shown - 1 : hits);
}

static bool explain_empty_search(const Player *player, Error *error)
{
    const HitSearch *search = &player->search;
    char whose[32] = "";
    if (search->ball != NO_BALL)
        snprintf(whose, sizeof whose, " of ball %u", (unsigned)search->ball);
    if (search->direction == BACKWARDS)
        return error_set(error, "no earlier collision%s", whose);
    const double searched = engine_time(&search->cursor.engine) - player_time(player);
    return error_set(error, "no collision%s in the next %s s", whose,
                     number_short(searched, 3).text);
}

static bool work_on_search(Player *player, Error *error)
{
    const SearchResult result = hit_search_continue(&player->search, &player->history);
    if (result == SEARCH_FOUND) {
        const Impact impact = player->search.impact;
        player_seek(player, player->search.moment);
        player->card_ahead = impact;
    } else if (result == SEARCH_NONE) {
        explain_empty_search(player, error);
        player_stop(player);
    }
    return result != SEARCH_NONE;
}

static double next_record_due(const Player *player)
{
    const double trails = trails_due(&player->trails, &player->present.engine, player->goal.time);
    return lesser(trails, lesser(log_due(&player->records.totals), path_due(&player->path)));
}

static void record(Player *player, double due)
{
    const World *world = player_world(player);
    if (trails_due(&player->trails, &player->present.engine, player->goal.time) <= due)
        trails_record(&player->trails, world, due);
    if (log_due(&player->records.totals) <= due) {
        read_shown(player);
        records_add(&player->records, world);
    }
    if (path_due(&player->path) <= due)
        path_record(&player->path, world);
}

/* Returns false if the run fails. */
static bool keep_watch(Player *player, double due, Error *error)
{
    Watch *watch = &player->watch;
    if (watch->meter.due > due)
        return true;
    const char *met = watch_pass(watch);
    if (met && player->playing) {
        player_stop(player);
        player->stopped_at = met;
    }
    return met || watch_advance(watch, &player->history, &player->present, error);
}

static bool follow_sticking(void *context, const Impact *impact)
{
    BallId *followed = context;
    if (impact->stuck && impact->b.id == *followed)
        *followed = impact->a.id;
    return false;
}

static bool work_on_travel(Player *player, Error *error)
{
    const Engine *engine = &player->present.engine;
    const Work last_work = engine_odometer(engine).work + WORK_SLICE;
    RunResult result = RUN_ARRIVED;
    for (Work reading = 0;
         result == RUN_ARRIVED && player->task == TASK_TRAVEL && reading < WORK_SLICE;
         reading += engine_ball_count(engine) + READING_WORK) {
        const double due = lesser(next_record_due(player), player->watch.meter.due);
        const double slack = 1e-6 * lesser(player_step(player), player->goal.time);
        const bool last_leg = due >= player->goal.time - slack;
        const Moment stop = last_leg ? player->goal : (Moment){due, ANY_TICK};
        Run run = {.until = stop.time, .last_tick = stop.tick, .last_work = last_work};
        if (player->followed != NO_BALL && player_rules(player)->stick) {
            run.listener = follow_sticking;
            run.context = &player->followed;
        }
        result = history_run(&player->history, &player->present, &run, error);
        if (result == RUN_ARRIVED && !last_leg) {
            record(player, due);
            result = keep_watch(player, due, error) ? result : RUN_FAILED;
        }
        if (result == RUN_ARRIVED && last_leg)
            player->card = player->card_ahead;
        if (result == RUN_FAILED || (result == RUN_ARRIVED && last_leg))
            player_stop(player);
    }
    history_remember(&player->history, &player->present);
    read_shown(player);
    return result != RUN_FAILED;
}

bool player_work(Player *player, Error *error)
{
    return player->task == TASK_SEARCH ? work_on_search(player, error)
                                       : player->task == TASK_NONE || work_on_travel(player, error);
}

static void make_command(Player *player, const Command *command)
{
    Cursor *present = &player->present;
    /* A drag in the future that is being dropped would never be let go. */
    if (present->next_command < player->history.command_count &&
        player_world(player)->mouse_joint.ball != NO_BALL)
        history_command(&player->history, present,
                        (Command){.kind = COMMAND_MOUSE_JOINT, .continues = true});
    history_command(&player->history, present, *command);
    forget_records_after(player, engine_time(&present->engine));
    watch_interrupt(&player->watch, engine_time(&present->engine));
    read_shown(player);
}

static bool changes_material(const Command *command, const Rules *old)
{
    const Rules *rules = &command->rules;
    return command->kind == COMMAND_RULES &&
           (rules->restitution != old->restitution ||
            rules->floor_friction != old->floor_friction || rules->friction != old->friction ||
            rules->spin_restitution != old->spin_restitution || rules->stick != old->stick ||
            rules_wall_restitution(rules) != rules_wall_restitution(old));
}

/* Goes back one tick. The replay is short, as the way here has just left snapshots. */
static void undo_collision(Player *player)
{
    const Moment now = moment_of(&player->present.engine);
    Error ignored; /* it has got past here before */
    player_seek(player, (Moment){now.time, now.tick - 1});
    while (player->task != TASK_NONE)
        player_work(player, &ignored);
}

/* Makes a change of surface, which was written after the collision, fit the world before it. */
static void keep_motion(Command *command, const World *world)
{
    if (command->kind == COMMAND_SIDE)
        command->box_side.drive = command_for_side(world, command->side).box_side.drive;
    const uint32_t index =
        command->kind == COMMAND_PUT ? world_find(world, command->record.tag.id) : NO_INDEX;
    if (index != NO_INDEX) {
        command->record.ball = world->balls[index];
        command->record.spin = world_spin(world, index);
        command->record.tag = world->tags[index]; /* sticking blends colours */
    }
}

bool player_command(Player *player, const Command *command, Error *error)
{
    const World *world = player_world(player);
    if (!command_check(command, world, error))
        return false;
    const Impact card = player->card;
    const bool again = card.number > 0 && (changes_material(command, &world->rules) ||
                                           command_changes_surface(command, world));
    Command made = *command;
    if (again) {
        const size_t before = player->present.next_command;
        undo_collision(player);
        keep_motion(&made, player_world(player));
        /* It takes the place of earlier changes of the rules at this collision, and includes them.
         */
        for (size_t i = player->present.next_command; i < before; i++)
            made.unsaved |= player->history.commands[i].unsaved;
    }
    make_command(player, &made);
    player->card.number = 0;
    if (again)
        start_search(player, FORWARDS, card.a.id, card.number);
    return true;
}

void player_take_back(Player *player, size_t first)
{
    const Moment when = player->history.commands[first].when;
    history_rewrite(&player->history, when, first, NULL, 0);
    watch_interrupt(&player->watch, player_time(player));
    if (player->present.next_command > first)
        player_seek(player, when);
}

void player_make_again(Player *player, const Command *commands, size_t count)
{
    const Moment last = commands[count - 1].when;
    history_rewrite(&player->history, commands->when, player->history.command_count, commands,
                    count);
    watch_interrupt(&player->watch, player_time(player));
    player_seek(player, commands->when);
    travel_to(player, (Moment){last.time, last.tick + 1});
}
