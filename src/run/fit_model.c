#include "run/fit_model.h"

#include "base/memory.h"
#include "base/scalar.h"
#include "base/signals.h"
#include "scene/links.h"
#include "timeline/agenda.h"
#include "timeline/prepare.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_CHOSEN = 2000, QUICK_STEPS = 30, CAREFUL_STEPS = 200, HARDER = 30, SAMPLE_WORK = 20 };
static const double LEAST_NOISE = 1e-4; /* of the tracks' extent */
static const double NUDGE = 0.1;        /* of the noise */
static const double QUICK_TOLERANCE = 1e-3;
static const double CAREFUL_TOLERANCE = 1e-4; /* of a sample's share: 1% of a standard error */
static const double NEARLY_TAUT = 0.99;       /* of a string's length */
static const double FIRST_INSTANT = 1e-9;     /* of the tracks' duration */
/* Any trial may take this much, which is a second or so, and HARDER times the hardest before it. */
static const Work ALLOWED_WORK = 200000000;

/* One that is all but taut would stop its ball a moment later. */
static void tighten_strings(World *world)
{
    const PartList *links = &world->apparatus.lists[THING_LINK];
    for (uint32_t i = 0; i < links->count; i++) {
        Link *link = &links->parts[i].link;
        const double length = link->length;
        if (link->kind != LINK_STRING)
            continue;
        link->length = UNSET;
        links_measure(world);
        if (link->length < NEARLY_TAUT * length)
            link->length = length;
    }
}

/* The world once its rods and strings have taken up the balls' velocities. */
static World world_after_first_instant(const World *start, double duration)
{
    World world = world_copy(start);
    tighten_strings(&world);
    Engine engine = engine_start(&world);
    Run run = {.until = FIRST_INSTANT * duration, .last_tick = ANY_TICK, .last_work = ALLOWED_WORK};
    agenda_run(&engine, &run, &(Error){0});
    world = world_copy(engine_world(&engine));
    engine_free(&engine);
    return world;
}

/* A ball may not start just anywhere: it is pushed out of the floor, and pulled to its rod's length
 * and direction. All such starts give one run, so these rows pick the one that needs no change. */
static void hold_starts(const FitModel *model, const double *unknowns, const World *built,
                        double *rows)
{
    const Measurements *measured = &model->scene->measured;
    const double weight = sqrt((double)model->coordinates);
    World begun = {0};
    for (size_t i = 0; i < model->keys.count; i++) {
        const FitKey *key = &model->keys.items[i];
        const KeyId id = key->override.setting.key->id;
        const bool of_velocity = id == KEY_VX || id == KEY_VY;
        rows[i] = 0;
        if (!key->of_start || (of_velocity && !world_has_links(built)))
            continue;
        if (of_velocity && !begun.balls)
            begun = world_after_first_instant(built, measurements_duration(measured));
        const World *world = of_velocity ? &begun : built;
        const uint32_t index = world_find(world, key->override.id);
        if (index == NO_INDEX)
            continue;
        const Ball *ball = &world->balls[index];
        const double taken = vec2_along(of_velocity ? ball->velocity : ball->position,
                                        id == KEY_X || id == KEY_VX ? AXIS_X : AXIS_Y);
        rows[i] = weight * (unknowns[i] - taken) *
                  (of_velocity ? measurements_extent(measured) / 4 / key->natural : 1);
    }
    world_free(&begun);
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
