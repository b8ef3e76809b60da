#include "run/fit.h"

#include "base/memory.h"
#include "base/scalar.h"
#include "base/signals.h"
#include "base/text.h"
#include "run/fit_search.h"

#include <stdlib.h>

static const double MOST_DERIVATIVES = 5e7; /* 400 MB */
/* A key is not fixed if a large change of it moves the model by less than this share of the noise,
 */
static const double LEAST_INFLUENCE = 1e-3;
/* or if others can make up for it so well that its variance grows by this factor, */
static const double MOST_INFLATION = 1e9;
/* or if its error is more than so many large changes, or than all its range. */
static const double MOST_ERROR = 3;
/* It has not converged if a step promises to gain this many variances, and this share of all, while
 * the misfit is this many times the noise. At the noise, the promise comes only from a kink. */
static const double NOTABLE_GAIN = 9, NOTABLE_SHARE = 0.1, NOTABLE_MISFIT = 2;
/* A misfit that is past both of these is worth a warning. */
static const double POOR_IN_NOISE = 5, POOR_IN_EXTENT = 0.03;
/* A poor minimum that is narrower than this share of a large change is one of countless others. */
static const double CHAOTIC_WIDTH = 1e-6;

static bool check_size(FitModel *model, Error *error)
{
    const size_t count = model->keys.count;
    if (model->coordinates <= count)
        return error_set(error,
                         "%zu measured coordinates are too few to fix %zu key%s, with errors",
                         model->coordinates, count, count == 1 ? "" : "s");
    return (double)model->coordinates * (double)count <= MOST_DERIVATIVES ||
           error_set(error,
                     "%zu keys times %zu measured coordinates is past the limit of %g; fit fewer",
                     count, model->coordinates, MOST_DERIVATIVES);
}

static bool check_fixed(const FitModel *model, const Spread *spreads, double deviation,
                        Error *error)
{
    char list[400] = "";
    bool idle = false;
    for (size_t i = 0; i < model->keys.count; i++) {
        const Unknown *unknown = &model->unknowns[i];
        const double influence = spreads[i].influence;
        const bool moves = influence * unknown->scale > LEAST_INFLUENCE * model->noise;
        if (moves && spreads[i].variance * influence * influence < MOST_INFLATION &&
            deviation * sqrt(spreads[i].variance) <
                lesser(MOST_ERROR * unknown->scale, unknown->high - unknown->low))
            continue;
        idle |= !moves;
        text_append(list, sizeof list, *list ? ", " : "");
        text_append(list, sizeof list, model->keys.items[i].name);
    }
    return !*list || error_set(error, "the tracks do not fix %s: %s", list,
                               idle ? "the model's motion does not depend on it"
                                    : "other values fit as well; fit fewer keys, or measure more");
}

static bool is_poor(const FitModel *model, double misfit)
{
    return misfit > POOR_IN_NOISE * model->noise &&
           misfit > POOR_IN_EXTENT * measurements_extent(&model->scene->measured);
}

/* A chaotic model that has lost the tracks has a minimum at almost any value. */
static bool is_lost_in_chaos(const FitModel *model, const Spread *spreads, double misfit)
{
    bool narrow = false;
    for (size_t i = 0; i < model->keys.count; i++)
        narrow |= misfit < CHAOTIC_WIDTH * spreads[i].influence * model->unknowns[i].scale;
    return narrow && is_poor(model, misfit);
}

static void describe(const FitModel *model, const double *unknowns, double misfit, Error *warning)
{
    for (size_t i = 0; i < model->keys.count; i++)
        if (unknowns[i] <= model->unknowns[i].low || unknowns[i] >= model->unknowns[i].high)
            error_set(warning, "the best %s is at its limit of %g, so its error holds on one side",
                      model->keys.items[i].name, fit_key_value(&model->keys.items[i], unknowns[i]));
    if (is_poor(model, misfit))
        error_set(warning,
                  "even the best model is %.2g m from the tracks, which scatter by only %.2g m; "
                  "the scene may lack something, and the errors mean little",
                  misfit, model->scene->measured.noise);
}

static void record(FitModel *model, const double *unknowns, const Spread *spreads, double deviation)
{
    Scene *scene = model->scene;
    FittedKey *fitted = pool_reserve(&scene->pool, model->keys.count * sizeof *fitted);
    for (size_t i = 0; i < model->keys.count; i++) {
        const FitKey *key = &model->keys.items[i];
        const double value = fit_key_value(key, unknowns[i]);
        fitted[i] =
            (FittedKey){key->name, key->override.setting.key->unit, key->of_start, value,
                        deviation * sqrt(spreads[i].variance) * (key->logarithmic ? value : 1)};
    }
    scene->measured.fitted = fitted;
    scene->measured.fitted_count = model->keys.count;
}

static bool fit_model(FitModel *model, Error *warning, Error *error)
{
    double unknowns[MOST_UNKNOWNS] = {0};
    Spread spreads[MOST_UNKNOWNS];
    fit_model_widen(model, unknowns);
    if (!check_size(model, error))
        return false;
    const double cost = fit_search(model, unknowns);
    if (cost == HUGE_VAL)
        return error_set(error,
                         "the fit did not converge, as no run reached the tracks' end: %.600s",
                         model->failure.message);
    const double gain = least_squares_judge(&model->problem, unknowns, spreads);
    const double variance = cost / (double)(model->coordinates - model->keys.count);
    const double misfit = fit_model_misfit(model, cost);
    const bool stuck = gain > NOTABLE_GAIN * variance && gain > NOTABLE_SHARE * cost &&
                       misfit > NOTABLE_MISFIT * model->noise;
    const bool lost = is_lost_in_chaos(model, spreads, misfit);
    if (!lost && !check_fixed(model, spreads, sqrt(variance), error))
        return false;
    if (lost || stuck)
        return error_set(error,
                         "the fit did not converge: it is stuck at a misfit of %.3g m; start it "
                         "nearer with --set, or fit other keys or shorter tracks",
                         misfit);
    fit_keys_support(&model->keys, unknowns);
    describe(model, unknowns, misfit, warning);
    record(model, unknowns, spreads, sqrt(variance));
    return fit_keys_apply(&model->keys, unknowns, model->scene, error);
}

bool fit_scene(Scene *scene, const World *world, const char *names, Error *warning, Error *error)
{
    FitModel *model = memory_zeroed(1, sizeof *model);
    model->scene = scene;
    *warning = (Error){0};
    bool good = fit_keys_parse(&model->keys, names, scene, world, error);
    if (good) {
        fit_model_open(model);
        good = fit_model(model, warning, error);
        fit_model_close(model);
    } else {
        error->usage = true;
        error_prefix(error, "--fit");
    }
    free(model);
    if (signals_ending())
        *error = (Error){0};
    return good && !signals_ending();
}
