#include "timeline/misfit.h"

#include "base/memory.h"
#include "base/signals.h"
#include "timeline/agenda.h"

#include <stdlib.h>

/* Time 0 is the scene as it was written, before even a hit at that instant. */
static bool run_to(Engine *engine, double time, Work most_work, Error *error)
{
    for (RunResult result = time > 0 ? RUN_PAUSED : RUN_ARRIVED; result != RUN_ARRIVED;) {
        const Work work = engine_odometer(engine).work;
        if (signals_ending() || work >= most_work)
            return error_set(error, "the run was given up at t=%g", engine_time(engine));
        Run run = {.until = time, .last_tick = ANY_TICK, .last_work = work + WORK_SLICE};
        result = agenda_run(engine, &run, error);
        if (result == RUN_FAILED)
            return false;
    }
    return true;
}

/* Measured positions do not wrap at a periodic edge, so the nearest image counts. */
static Vec2 residual_of(const Rules *rules, Vec2 measured, Vec2 model)
{
    if (isnan(model.x))
        return vec2_scale(measured, 0);
    const Vec2 offset = vec2_sub(measured, model);
    return rules->boundary == BOUNDARY_PERIODIC
               ? (Vec2){remainder(offset.x, rules->size.x), remainder(offset.y, rules->size.y)}
               : offset;
}

static void look_for(const World *world, BallId ball, Vec2 *seen)
{
    const uint32_t index = world_find(world, ball);
    if (index != NO_INDEX)
        *seen = world->balls[index].position;
}

bool misfit_residuals(const World *start, Comparison comparison, Vec2 *residuals, Work *work,
                      Error *error)
{
    const MeasuredTrack *tracks = comparison.measured->items;
    Vec2 *seen = memory_zeroed(comparison.measured->count, sizeof *seen);
    for (uint32_t i = 0; i < comparison.measured->count; i++) {
        seen[i] = (Vec2){NAN, NAN};
        look_for(start, tracks[i].ball, &seen[i]);
    }
    World copy = world_copy(start);
    Engine engine = engine_start(&copy);
    bool good = true;
    for (size_t i = 0; good && i < comparison.count; i++) {
        const TrackSample *sample = &comparison.samples[i];
        if (i == 0 || sample->time > sample[-1].time)
            good = run_to(&engine, sample->time, comparison.most_work, error);
        const World *world = engine_world(&engine);
        look_for(world, tracks[sample->track].ball, &seen[sample->track]);
        residuals[i] = residual_of(&world->rules, sample->position, seen[sample->track]);
    }
    if (work)
        *work = engine_odometer(&engine).work;
    engine_free(&engine);
    free(seen);
    return good;
}

Misfit misfit_of(const World *start, const Measurements *measured, Work most_work)
{
    if (measured->count == 0)
        return (Misfit){NULL, NAN};
    Vec2 *residuals = memory_zeroed(measured->sample_count, sizeof *residuals);
    const Comparison all = {measured, measured->samples, measured->sample_count, most_work};
    if (!misfit_residuals(start, all, residuals, NULL, &(Error){0})) {
        free(residuals);
        return (Misfit){NULL, NAN};
    }
    double sum = 0;
    double count = 0;
    for (size_t i = 0; i < all.count * AXIS_COUNT; i++) {
        const double residual = vec2_along(residuals[i / AXIS_COUNT], (Axis)(i % AXIS_COUNT));
        sum += isnan(residual) ? 0 : residual * residual;
        count += !isnan(residual);
    }
    return (Misfit){residuals, sqrt(sum / count)};
}
