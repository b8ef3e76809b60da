#include "run/fit_model.h"

#include "base/memory.h"
#include "base/scalar.h"
#include "base/signals.h"
#include "timeline/prepare.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_CHOSEN = 2000, QUICK_STEPS = 30, CAREFUL_STEPS = 200, HARDER = 30, SAMPLE_WORK = 20 };
static const double LEAST_NOISE = 1e-4; /* of the tracks' extent */
static const double NUDGE = 0.1;        /* of the noise */
static const double QUICK_TOLERANCE = 1e-3;
static const double CAREFUL_TOLERANCE = 1e-4; /* of a sample's share: 1% of a standard error */
static const double NEARLY_TAUT = 0.99;       /* of a string's length */
static const double SLACKENING = 0.5;         /* of the tracks' speed */
/* Any trial may take this much, which is a second or so, and HARDER times the hardest before it. */
static const Work ALLOWED_WORK = 200000000;

/* In the world, or if `measured` has a track for the ball, by that. A pivot has none. */
static Vec2 velocity_of(const World *world, const Measurements *measured, BallId ball)
{
    for (uint32_t i = 0; measured && i < measured->count; i++)
        if (measured->items[i].ball == ball)
            return measured->items[i].velocity;
    return ball == NO_BALL ? (Vec2){0, 0} : world->balls[world_find(world, ball)].velocity;
}

static double stretching(const World *world, const Measurements *measured, const Link *link,
                         const LinkSpan *span)
{
    return vec2_dot(span->at_a, velocity_of(world, measured, link->a)) +
           vec2_dot(span->at_b, velocity_of(world, measured, link->b));
}

/* The part of a ball's velocity that its rods and taut strings do not allow. A string that the
 * tracks show going slack allows any. */
static Vec2 forbidden_velocity(const World *world, const Measurements *measured, BallId ball)
{
    const PartList *links = &world->apparatus.lists[THING_LINK];
    Vec2 forbidden = {0, 0};
    for (uint32_t i = 0; i < links->count; i++) {
        const Link *link = &links->parts[i].link;
        if (link->kind == LINK_SPRING || (link->a != ball && link->b != ball))
            continue;
        const LinkSpan span = world_link_span(world, link);
        if (link->kind == LINK_ROD ||
            (span.length > NEARLY_TAUT * link->length &&
             stretching(world, measured, link, &span) > -SLACKENING * measured->speed))
            forbidden = vec2_add_scaled(forbidden, link->a == ball ? span.at_a : span.at_b,
                                        stretching(world, NULL, link, &span));
    }
    return forbidden;
}

/* A ball may not start just anywhere: it is kept on the floor, and pulled to its rod's length
 * and direction. All such starts give one run, so these rows pick the one that needs no change. */
static void hold_starts(const FitModel *model, const double *unknowns, const World *built,
                        double *rows)
{
    const Measurements *measured = &model->scene->measured;
    const double weight = sqrt((double)model->coordinates);
    for (size_t i = 0; i < model->keys.count; i++) {
        const FitKey *key = &model->keys.items[i];
        const KeyId id = key->override.setting.key->id;
        const Axis axis = id == KEY_X || id == KEY_VX ? AXIS_X : AXIS_Y;
        const uint32_t index = key->of_start ? world_find(built, key->override.id) : NO_INDEX;
        if (index == NO_INDEX)
            rows[i] = 0;
        else if (id == KEY_X || id == KEY_Y)
            rows[i] = weight * (unknowns[i] - vec2_along(built->balls[index].position, axis));
        else
            rows[i] = weight * measurements_extent(measured) / key->natural *
                      (unknowns[i] - vec2_along(built->balls[index].velocity, axis) +
                       vec2_along(forbidden_velocity(built, measured, key->override.id), axis));
    }
}

static void gather_rows(const FitModel *model, const double *unknowns, double *rows)
{
    for (size_t i = 0; i < model->window.count * AXIS_COUNT; i++) {
        const Axis axis = (Axis)(i % AXIS_COUNT);
        if (!isnan(vec2_along(model->window.samples[i / AXIS_COUNT].position, axis)))
            *rows++ = vec2_along(model->residuals[i / AXIS_COUNT], axis);
    }
    for (size_t i = 0; i < model->keys.count; i++)
        rows[i] = model->anchored
                      ? model->noise * (unknowns[i] - model->anchors[i]) / model->unknowns[i].scale
                      : 0;
}

static bool run_model(void *context, const double *unknowns, double *rows)
{
    FitModel *model = context;
    Scene *scene = model->scene;
    const Settings old_world = scene->world;
    const size_t old_overrides = scene->override_count;
    World world = {0};
    Work work = 0;
    model->window.most_work = model->runs++ > 0 ? ALLOWED_WORK + HARDER * model->hardest : ANY_WORK;
    const bool good =
        !signals_ending() && fit_keys_apply(&model->keys, unknowns, scene, &model->failure) &&
        prepare_world(scene, &world, &(Error){0}, &model->failure) &&
        misfit_residuals(&world, model->window, model->residuals, &work, &model->failure);
    model->work += work + model->window.count * SAMPLE_WORK;
    if (good) {
        model->hardest = work > model->hardest ? work : model->hardest;
        gather_rows(model, unknowns, rows);
        hold_starts(model, unknowns, &world, rows + model->coordinates + model->keys.count);
    }
    world_free(&world);
    scene->world = old_world;
    scene->override_count = old_overrides;
    progress_show_fit(&model->progress, model->window.samples[model->window.count - 1].time,
                      measurements_duration(&scene->measured), model->runs);
    return good;
}

void fit_model_open(FitModel *model)
{
    const Measurements *measured = &model->scene->measured;
    model->noise = greater(measured->noise, LEAST_NOISE * measurements_extent(measured));
    model->chosen = memory_zeroed(MOST_CHOSEN, sizeof *model->chosen);
    model->residuals = memory_zeroed(measured->sample_count, sizeof *model->residuals);
    model->progress = progress_start(false, 0);
    for (size_t i = 0; i < model->keys.count; i++) {
        const FitKey *key = &model->keys.items[i];
        model->unknowns[i] =
            (Unknown){fit_key_unknown(key, key->override.setting.key->least),
                      .high = fit_key_unknown(key, key->override.setting.key->most)};
    }
}

void fit_model_close(FitModel *model)
{
    progress_clear(&model->progress);
    free(model->chosen);
    free(model->residuals);
}

static void set_window(FitModel *model, const TrackSample *samples, size_t count,
                       const double *unknowns)
{
    model->window = (Comparison){&model->scene->measured, samples, count, ANY_WORK};
    model->coordinates = 0;
    for (size_t i = 0; i < count; i++)
        model->coordinates +=
            (size_t)!isnan(samples[i].position.x) + (size_t)!isnan(samples[i].position.y);
    for (size_t i = 0; i < model->keys.count; i++) {
        const FitKey *key = &model->keys.items[i];
        model->unknowns[i].scale = key->logarithmic || key->of_start
                                       ? key->natural
                                       : greater(key->natural, fabs(unknowns[i]));
    }
    model->problem = (LeastSquares){model->unknowns,
                                    model->keys.count,
                                    model->coordinates + 2 * model->keys.count,
                                    run_model,
                                    model,
                                    NUDGE * model->noise,
                                    .tolerance = QUICK_TOLERANCE,
                                    .most_steps = QUICK_STEPS};
}

void fit_model_narrow(FitModel *model, size_t count, const double *anchors)
{
    const TrackSample *samples = model->scene->measured.samples;
    for (size_t i = 0; count > MOST_CHOSEN && i < MOST_CHOSEN; i++)
        model->chosen[i] = samples[measurements_choose(count, MOST_CHOSEN, i)];
    set_window(model, count > MOST_CHOSEN ? model->chosen : samples,
               count > MOST_CHOSEN ? MOST_CHOSEN : count, anchors);
    model->anchored = true;
    memcpy(model->anchors, anchors, model->keys.count * sizeof *anchors);
}

void fit_model_widen(FitModel *model, const double *unknowns)
{
    const Measurements *measured = &model->scene->measured;
    set_window(model, measured->samples, measured->sample_count, unknowns);
    model->anchored = false;
    model->problem.central = true;
    model->problem.tolerance = CAREFUL_TOLERANCE / (double)model->coordinates;
    model->problem.most_steps = CAREFUL_STEPS;
}
