#include "timeline/history.h"

#include "base/memory.h"
#include "base/scalar.h"
#include "timeline/agenda.h"

#include <stdlib.h>
#include <string.h>

static const double LEAST_WORK_BETWEEN = 1.5e6; /* a replay that nobody notices */

Cursor cursor_copy(const Cursor *cursor)
{
    return (Cursor){engine_copy(&cursor->engine), cursor->next_command};
}

History history_start(const Cursor *start)
{
    History history = {.snapshots = memory_zeroed(MOST_SNAPSHOTS + 1, sizeof(Cursor)),
                       .snapshot_count = 1};
    history.snapshots[0] = cursor_copy(start);
    return history;
}

static void drop_snapshots_from(History *history, size_t first)
{
    while (history->snapshot_count > first)
        engine_free(&history->snapshots[--history->snapshot_count].engine);
}

void history_forget_snapshots(History *history)
{
    drop_snapshots_from(history, 1);
}

void history_free(History *history)
{
    drop_snapshots_from(history, 0);
    free(history->snapshots);
    free(history->commands);
    *history = (History){0};
}

size_t history_bytes(const History *history)
{
    size_t bytes = history->command_capacity * sizeof(Command);
    for (size_t i = 0; i < history->snapshot_count; i++)
        bytes += engine_bytes(&history->snapshots[i].engine);
    return bytes;
}

static bool comes_first(const Command *command, const Run *run, const Rules *rules)
{
    const double slack = STEP_SLACK * lesser(rules_step(rules), run->until);
    return run->last_tick == ANY_TICK ? command->when.time <= run->until + slack
                                      : command->when.tick < run->last_tick;
}

RunResult history_run(const History *history, Cursor *cursor, Run *run, Error *error)
{
    for (; cursor->next_command < history->command_count; cursor->next_command++) {
        const Command *command = &history->commands[cursor->next_command];
        if (!comes_first(command, run, engine_rules(&cursor->engine)))
            break;
        Run leg = *run;
        leg.until = command->when.time;
        leg.last_tick = command->when.tick;
        const RunResult result = agenda_run(&cursor->engine, &leg, error);
        run->stopped = leg.stopped;
        if (result != RUN_ARRIVED || leg.stopped)
            return result == RUN_FAILED ? RUN_FAILED : RUN_PAUSED;
        command_apply(command, &cursor->engine);
    }
    return agenda_run(&cursor->engine, run, error);
}

size_t history_find(const History *history, Moment moment)
{
    size_t index = history->snapshot_count - 1;
    for (; index > 0; index--) {
        const Moment taken = moment_of(&history->snapshots[index].engine);
        if (taken.time <= moment.time && taken.tick <= moment.tick)
            break;
    }
    return index;
}

static double work_at(const History *history, size_t index)
{
    return (double)engine_odometer(&history->snapshots[index].engine).work;
}

/* Drops the snapshot that leaves the least gap for its distance from the present. So they lie
 * thick nearby, where steps back go, and ever thinner far away. */
static void thin_out(History *history, double present, double spacing)
{
    size_t victim = 1;
    double least = HUGE_VAL;
    for (size_t i = 1; i + 1 < history->snapshot_count; i++) {
        const double harm = (work_at(history, i + 1) - work_at(history, i - 1)) /
                            (fabs(work_at(history, i) - present) + spacing);
        if (harm < least) {
            least = harm;
            victim = i;
        }
    }
    Cursor *slot = &history->snapshots[victim];
    engine_free(&slot->engine);
    memmove(slot, slot + 1, (--history->snapshot_count - victim) * sizeof *slot);
}

void history_remember(History *history, const Cursor *cursor)
{
    /* With a unit of work for each byte between them, copying takes a few percent of the time. */
    const double spacing = greater(LEAST_WORK_BETWEEN, (double)engine_bytes(&cursor->engine));
    const double present = (double)engine_odometer(&cursor->engine).work;
    const size_t place = history_find(history, moment_of(&cursor->engine)) + 1;
    if (present - work_at(history, place - 1) < spacing ||
        (place < history->snapshot_count && work_at(history, place) - present < spacing / 2))
        return;
    Cursor *slot = &history->snapshots[place];
    memmove(slot + 1, slot, (history->snapshot_count++ - place) * sizeof *slot);
    *slot = cursor_copy(cursor);
    while (history->snapshot_count > MOST_SNAPSHOTS ||
           (history->snapshot_count > FEWEST_SNAPSHOTS && history_bytes(history) > HISTORY_BYTES))
        thin_out(history, present, spacing);
}

void history_rewrite(History *history, Moment moment, size_t first, const Command *commands,
                     size_t count)
{
    drop_snapshots_from(history, history_find(history, moment) + 1);
    history->command_count = first + count;
    history->commands = memory_reserve(history->commands, &history->command_capacity,
                                       history->command_count, sizeof *commands);
    for (size_t i = 0; i < count; i++)
        history->commands[first + i] = commands[i];
}

void history_command(History *history, Cursor *cursor, Command command)
{
    command.when = moment_of(&cursor->engine);
    if (command.kind == COMMAND_PUT)
        command.moves_ball = command_moves_ball(&command, engine_world(&cursor->engine));
    history_rewrite(history, command.when, cursor->next_command++, &command, 1);
    command_apply(&command, &cursor->engine);
}
