#include "timeline/watch.h"

#include "base/memory.h"
#include "timeline/agenda.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_MARKS = 512, STEPS_A_MARK = 8 };

bool watch_check_shown(const char *names, const World *world, Error *error)
{
    QuantityColumns columns = {0};
    const bool good = columns_parse(&columns, names, world, error) &&
                      (columns.count <= LOG_VALUES ||
                       error_set(error, "the screen shows at most %d quantities", LOG_VALUES));
    columns_free(&columns);
    return good;
}

bool watch_check(const WatchRequest *request, const World *world, Error *error)
{
    if (request->show && !watch_check_shown(request->show, world, error))
        return error_prefix(error, "--show");
    bool good = true;
    Condition condition;
    for (size_t i = 0; good && i < request->stop_count; i++)
        good = condition_parse(request->stops[i], world, &condition, error);
    return good || error_prefix(error, "--stop");
}

void watch_choose(Shown *shown, const char *names, const World *start, const World *later)
{
    char *copy = memory_copy(names, strlen(names) + 1, 1);
    Error ignored;
    for (char *rest = copy; rest && shown->columns.count < LOG_VALUES;) {
        const char *name = strsep(&rest, ",");
        if (*name && !columns_parse(&shown->columns, name, start, &ignored))
            columns_parse(&shown->columns, name, later, &ignored);
    }
    free(copy);
}

static void drop_marks_from(Watch *watch, size_t first)
{
    while (watch->mark_count > first)
        meter_free(&watch->marks[--watch->mark_count]);
}

static void add_mark(Watch *watch)
{
    if (watch->mark_count == MOST_MARKS) {
        for (size_t i = 0; i < MOST_MARKS / 2; i++) {
            meter_free(&watch->marks[2 * i + 1]);
            watch->marks[i] = watch->marks[2 * i];
        }
        watch->mark_count /= 2;
        watch->mark_spacing *= 2;
    }
    watch->marks[watch->mark_count++] = meter_copy(&watch->meter);
}

Watch watch_new(const WatchRequest *request, Engine *start, const World *later, Shown *shown)
{
    const double step = rules_step(engine_rules(start));
    Watch watch = {meter_new(0, step),
                   (const char **)memory_zeroed(request->stop_count + 1, sizeof(char *)),
                   .mark_spacing = STEPS_A_MARK * step};
    for (size_t i = 0; i < request->stop_count; i++) {
        Condition condition;
        Error ignored;
        watch.stops[watch.meter.scan.count] = request->stops[i];
        if (condition_parse(request->stops[i], engine_world(start), &condition, &ignored))
            meter_await(&watch.meter, condition);
    }
    if (request->misfit)
        watch.meter.misfit = *request->misfit;
    if (request->show)
        watch_choose(shown, request->show, engine_world(start), later);
    meter_follow_all(&watch.meter, &shown->columns, true);
    meter_begin(&watch.meter, start, 0);
    if (meter_looks_ahead(&watch.meter)) {
        watch.marks = memory_zeroed(MOST_MARKS, sizeof *watch.marks);
        add_mark(&watch);
    }
    return watch;
}

void watch_free(Watch *watch)
{
    drop_marks_from(watch, 0);
    meter_free(&watch->meter);
    free(watch->marks);
    free((void *)watch->stops);
}

bool watch_advance(Watch *watch, const History *history, Cursor *present, Error *error)
{
    const double now = watch->meter.due;
    Run run = {.until = now, .last_tick = ANY_TICK, .last_work = UINT64_MAX};
    double limit;
    if (agenda_settle(&present->engine, &run, &limit, error) == RUN_FAILED)
        return false;
    if (present->next_command < history->command_count)
        limit = lesser(limit, history->commands[present->next_command].when.time);
    meter_interrupt(&watch->meter, now);
    if (watch->marks && now >= watch->marks[watch->mark_count - 1].due + watch->mark_spacing)
        add_mark(watch);
    watch->since = now;
    meter_advance(&watch->meter, &present->engine, limit);
    return true;
}

const char *watch_pass(Watch *watch)
{
    if (!watch->meter.met)
        return NULL;
    const char *text = watch->stops[watch->meter.met_channel];
    watch->since = watch->meter.due;
    meter_pass(&watch->meter);
    return text;
}

double watch_rewind(Watch *watch, double time)
{
    if (!watch->marks)
        return time;
    size_t kept = watch->mark_count;
    while (kept > 1 && watch->marks[kept - 1].due > time)
        kept--;
    drop_marks_from(watch, kept);
    meter_free(&watch->meter);
    watch->meter = meter_copy(&watch->marks[kept - 1]);
    return watch->since = watch->meter.due;
}

void watch_interrupt(Watch *watch, double now)
{
    if (now < watch->since)
        watch_rewind(watch, now);
    if (watch->marks)
        meter_interrupt(&watch->meter, now);
}

void watch_read(const Meter *meter, Engine *engine, Shown *shown)
{
    Instant instant = {.engine = engine, .moments = &meter->scan.moments};
    for (size_t i = 0; i < shown->columns.count; i++)
        shown->values[i] = meter_read(meter, &instant, shown->columns.items[i].quantity);
}
