#include "run/experiment.h"

#include "base/memory.h"
#include "base/signals.h"
#include "base/text.h"
#include "report/report.h"
#include "report/stalls.h"
#include "scene/census.h"
#include "timeline/misfit.h"
#include "timeline/prepare.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

static bool is_of_fill(const char *edit)
{
    const char *fill = schema[SECTION_FILL].name;
    edit = text_skip_space(edit);
    if (strncasecmp(edit, fill, strlen(fill)) != 0)
        return false;
    edit += strlen(fill);
    return edit[strspn(edit, "0123456789")] == '.';
}

static bool check_has_effect(const Scene *scene, const Override *override, Error *error)
{
    const KeyId key = override->setting.key->id;
    const unsigned link = override->kind == SECTION_BALL && (key == KEY_X || key == KEY_Y)
                              ? census_hanging_link(scene, override->id)
                              : 0;
    return link == 0 || error_set(error, "the angle of link%u places ball %u; set link%u.angle",
                                  link, (unsigned) override->id, link);
}

/* Those of fills go first, as their counts decide which ball a name stands for. */
bool edits_apply(Edits edits, Scene *scene, size_t *culprit, Error *error)
{
    for (int pass = 0; pass < 2; pass++) {
        for (*culprit = 0; *culprit < edits.count; ++*culprit) {
            const char *edit = edits.items[*culprit];
            Override override;
            if (is_of_fill(edit) == (pass == 0) &&
                !(names_parse_override(edit, NO_BALL, scene, NULL, &override, error) &&
                  check_has_effect(scene, &override, error) &&
                  scene_override(scene, &override, error)))
                return false;
        }
    }
    return true;
}

bool experiment_edit(const Experiment *experiment, Variant variant, Scene *scene, Error *error)
{
    *scene = *experiment->scene;
    scene->pool = NULL;
    scene->override_capacity = scene->override_count;
    scene->overrides = scene->override_count > 0
                           ? memory_copy(scene->overrides, scene->override_count, sizeof(Override))
                           : NULL;
    const Edits shared = experiment->edits;
    const size_t count = shared.count + variant.edits.count;
    const char **all = (const char **)pool_reserve(&scene->pool, count * sizeof *all);
    for (size_t i = 0; i < count; i++)
        all[i] = i < shared.count ? shared.items[i] : variant.edits.items[i - shared.count];
    size_t culprit;
    if (!edits_apply((Edits){all, count}, scene, &culprit, error))
        return false;
    if (variant.seed_offset > 0)
        settings_set(&scene->world, KEY_SEED,
                     settings_number(&scene->world, KEY_SEED) + (double)variant.seed_offset);
    return true;
}

void experiment_free_scene(Scene *scene)
{
    free(scene->overrides);
    pool_free(scene->pool);
    *scene = (Scene){0};
}

/* `gauge` is NULL if nothing needs it. */
static bool run_to_end(const Experiment *experiment, Simulation *simulation, Gauge *gauge,
                       Error *error)
{
    double observed = experiment->observer ? 0 : HUGE_VAL;
    simulation_begin(simulation);
    while (!signals_ending()) {
        const double due = lesser(observed, gauge ? gauge_due(gauge) : HUGE_VAL);
        const Advance advance = simulation_advance(simulation, due, NULL, NULL, error);
        if (advance == ADVANCE_ENDED || advance == ADVANCE_FAILED)
            return advance == ADVANCE_ENDED;
        if (advance == ADVANCE_ARRIVED && gauge && gauge_due(gauge) <= due)
            gauge_mark(gauge, &simulation->engine);
        if (advance == ADVANCE_ARRIVED && experiment->observer && observed <= due)
            observed = experiment->observer(experiment->context, &simulation->engine);
    }
    *error = (Error){0};
    return false;
}

static bool measure(const Experiment *experiment, Simulation *simulation, double *values,
                    Error *error)
{
    Engine *engine = &simulation->engine;
    Gauge gauge = gauge_new(engine_world(engine), experiment->limits.from, simulation->until);
    Quantity *quantities = memory_zeroed(experiment->name_count + 1, sizeof *quantities);
    bool gauges = false;
    bool compares = false;
    for (size_t i = 0; i < experiment->name_count; i++) {
        Quantity *quantity = &quantities[i];
        Error ignored;
        if (quantity_parse(experiment->names[i], engine_world(engine), quantity, &ignored))
            meter_follow(&simulation->meter, *quantity, false);
        else
            quantity->id = QUANTITY_COUNT;
        compares |= quantity->id == QUANTITY_MISFIT;
        gauges |= quantity->id == QUANTITY_PRESSURE || quantity->id == QUANTITY_PRESSURE_ERROR;
    }
    if (compares) {
        const Misfit misfit =
            misfit_of(engine_world(engine), &experiment->scene->measured, ANY_WORK);
        simulation->meter.misfit = misfit.rms;
        free(misfit.residuals);
    }
    const bool good = run_to_end(experiment, simulation, gauges ? &gauge : NULL, error);
    Instant instant = {.engine = engine, .gauge = &gauge, .stopped = simulation->stopped};
    for (size_t i = 0; good && i < experiment->name_count; i++)
        if (quantities[i].id != QUANTITY_COUNT)
            values[i] = meter_read(&simulation->meter, &instant, quantities[i]);
    free(quantities);
    if (good)
        *error = report_warning(engine_ledger(engine));
    if (good && !*error->message)
        *error = stalls_describe((unsigned)engine_ledger(engine)->stalled, "had to wait");
    return good;
}

bool simulate(const Experiment *experiment, Variant variant, double *values, Error *error)
{
    for (size_t i = 0; i < experiment->name_count; i++)
        values[i] = (double)NAN;
    Scene scene;
    World world;
    Error warning;
    bool good = experiment_edit(experiment, variant, &scene, error) &&
                prepare_world(&scene, &world, &warning, error);
    if (good) {
        Simulation simulation;
        good = simulation_start(&simulation, &experiment->limits, &world, error) &&
               measure(experiment, &simulation, values, error);
        simulation_free(&simulation);
    }
    experiment_free_scene(&scene);
    return good;
}
