#include "timeline/misfit.h"

#include "base/memory.h"
#include "base/signals.h"
#include "physics/collide/impact.h"
#include "timeline/agenda.h"

#include <stdlib.h>

/* The model's ball for one track. */
typedef struct {
    BallId ball; /* its own, or the joint ball that it has become */
    Vec2 offset; /* m, from that one's centre to where it was when it stuck */
    Vec2 seen;   /* m, last; NaN before it is there */
} Follower;

typedef struct {
    Follower *items;
    uint32_t count;
} Followers;

static bool follow_joining(void *context, const Impact *impact)
{
    const Followers *followers = context;
    if (!impact->stuck)
        return false;
    const Party *a = &impact->a;
    const Party *b = &impact->b;
    const double apart = (a->radius + b->radius) / (a->mass + b->mass);
    for (Follower *at = followers->items; at < followers->items + followers->count; at++) {
        if (at->ball != a->id && at->ball != b->id)
            continue;
        at->offset = vec2_add_scaled(at->offset, impact->normal,
                                     apart * (at->ball == a->id ? -b->mass : a->mass));
        at->ball = a->id;
    }
    return false;
}

/* Time 0 is the scene as it was written, before even a hit at that instant. */
static bool run_to(Engine *engine, double time, Work most_work, Followers *followers, Error *error)
{
    const bool may_stick =
        engine_rules(engine)->stick || engine_world(engine)->apparatus.lists[THING_EVENT].count > 0;
    for (RunResult result = time > 0 ? RUN_PAUSED : RUN_ARRIVED; result != RUN_ARRIVED;) {
        const Work work = engine_odometer(engine).work;
        if (signals_ending() || work >= most_work)
            return error_set(error, "the run was given up at t=%g", engine_time(engine));
        Run run = {.until = time,
                   .last_tick = ANY_TICK,
                   .last_work = work + WORK_SLICE,
                   .listener = may_stick ? follow_joining : NULL,
                   .context = followers};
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
    const Vec2 period = rules_period(rules);
    return (Vec2){remainder(offset.x, period.x), remainder(offset.y, period.y)};
}

static Vec2 look_for(const World *world, Follower *follower)
{
    const uint32_t index = world_find(world, follower->ball);
    if (index != NO_INDEX)
        follower->seen = vec2_add(world->balls[index].position, follower->offset);
    return follower->seen;
}

bool misfit_residuals(const World *start, Comparison comparison, Vec2 *residuals, Work *work,
                      Error *error)
{
    const Measurements *measured = comparison.measured;
    Followers followers = {memory_zeroed(measured->count, sizeof(Follower)), measured->count};
    for (uint32_t i = 0; i < measured->count; i++) {
        followers.items[i] =
            (Follower){measured->items[i].ball, .seen = {(double)NAN, (double)NAN}};
        look_for(start, &followers.items[i]);
    }
    World copy = world_copy(start);
    Engine engine = engine_start(&copy);
    bool good = true;
    for (size_t i = 0; good && i < comparison.count; i++) {
        const TrackSample *sample = &comparison.samples[i];
        if (i == 0 || sample->time > sample[-1].time)
            good = run_to(&engine, sample->time, comparison.most_work, &followers, error);
        const World *world = engine_world(&engine);
        residuals[i] = residual_of(&world->rules, sample->position,
                                   look_for(world, &followers.items[sample->track]));
    }
    if (work)
        *work = engine_odometer(&engine).work;
    engine_free(&engine);
    free(followers.items);
    return good;
}

Misfit misfit_of(const World *start, const Measurements *measured, Work most_work)
{
    if (measured->count == 0)
        return (Misfit){NULL, (double)NAN};
    Vec2 *residuals = memory_zeroed(measured->sample_count, sizeof *residuals);
    const Comparison all = {measured, measured->samples, measured->sample_count, most_work};
    if (!misfit_residuals(start, all, residuals, NULL, &(Error){0})) {
        free(residuals);
        return (Misfit){NULL, (double)NAN};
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
