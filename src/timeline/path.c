#include "timeline/path.h"

enum { MOST_POINTS = 32768 };

void path_free(Path *path)
{
    log_free(&path->log);
    engine_free(&path->cursor.engine);
    *path = (Path){0};
}

void path_start(Path *path, const History *history, BallId ball)
{
    path_free(path);
    if (ball == NO_BALL)
        return;
    const Cursor *start = &history->snapshots[0];
    *path = (Path){ball, log_new(MOST_POINTS, rules_step(engine_rules(&start->engine))), true,
                   cursor_copy(start)};
}

void path_record(Path *path, const World *world)
{
    /* NaN marks the times before the ball was added. */
    const uint32_t index = world_find(world, path->ball);
    const Vec2 position =
        index == NO_INDEX ? (Vec2){(double)NAN, (double)NAN} : world->balls[index].position;
    log_add(&path->log, &(LogEntry){world->time, .position = position});
}

void path_catch_up(Path *path, const History *history, double present)
{
    Engine *engine = &path->cursor.engine;
    Run run = {.last_tick = ANY_TICK, .last_work = engine_odometer(engine).work + WORK_SLICE};
    Error ignored; /* the present has got past here, so this cannot fail */
    for (Work reading = 0; reading < WORK_SLICE; reading += engine_ball_count(engine) + 10) {
        run.until = log_due(&path->log);
        const RunResult result =
            run.until < present ? history_run(history, &path->cursor, &run, &ignored) : RUN_FAILED;
        if (result == RUN_FAILED) {
            path->behind = false;
            engine_free(engine);
        }
        if (result != RUN_ARRIVED)
            return;
        path_record(path, engine_world(engine));
    }
}

double path_due(const Path *path)
{
    return path->ball == NO_BALL || path->behind ? HUGE_VAL : log_due(&path->log);
}

void path_forget_after(Path *path, const History *history, double time)
{
    if (path->behind && engine_time(&path->cursor.engine) >= time)
        path_start(path, history, path->ball);
    log_forget_after(&path->log, time);
}
