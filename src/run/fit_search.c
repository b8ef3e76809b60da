/* A model that is a little off stays near the first samples, and only later falls a whole swing or
 * bounce behind. So the first few are fitted, and then ever more. Where that loses the tracks, each
 * key is tried across its range; and if the end is still poor, it all starts from other guesses. */
#include "run/fit_search.h"

#include "base/memory.h"
#include "base/random.h"
#include "base/scalar.h"
#include "base/signals.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_STAGES = 48, TRIALS = 16, RESTARTS = 10, SWEEPS = 3 };
static const double GROWTH = 1.5;       /* of the window, at each stage */
static const double LOST = 2;           /* times the misfit before, or the noise */
static const double GOOD_ENOUGH = 1.5;  /* times the noise */
static const double SAME_PLACE = 0.01;  /* of an unknown's scale */
static const double NEAR_THE_BEST = 10; /* times its sum of squares */
static const double CLEARLY_LESS = 0.9; /* of a sum of squares */
/* Attempts after the first may take as much work again, and this much more: about a second. */
static const Work SPARE_WORK = 100000000;
static const double DECADES = 2; /* that trials reach on each side of a natural size */

typedef struct {
    double unknowns[MOST_UNKNOWNS];
    double cost;
} Guess;

typedef struct {
    FitModel *model;
    Work most_work;
    Guess best;                              /* in the last stage's window */
    Guess stages[RESTARTS + 1][MOST_STAGES]; /* where each attempt has been */
    size_t stage_counts[RESTARTS + 1];
} Search;

/* A value for one unknown, at `share` of the way through those that are worth a try. */
static double trial_value(const FitModel *model, size_t which, double now, double share)
{
    const FitKey *key = &model->keys.items[which];
    const Unknown *unknown = &model->unknowns[which];
    const double swing = 2 * share - 1;
    if (key->logarithmic)
        return clamp(now + swing * DECADES * log(10), unknown->low, unknown->high);
    if (unknown->high < LARGEST_MAGNITUDE)
        return unknown->low + share * (unknown->high - unknown->low);
    return unknown->low == 0 ? key->natural * pow(10, DECADES * swing * fabs(swing))
                             : now + 4 * swing * key->natural;
}

static void descend(const FitModel *model, Guess *guess)
{
    guess->cost = least_squares_descend(&model->problem, guess->unknowns);
}

/* Descends from the best of the other values of one unknown. Returns whether that beat `guess`. */
static bool try_across(FitModel *model, size_t which, Guess trial, Guess *guess)
{
    const double now = trial.unknowns[which];
    Guess best = {.cost = HUGE_VAL};
    for (int i = 0; i < TRIALS; i++) {
        trial.unknowns[which] = trial_value(model, which, now, (i + 0.5) / TRIALS);
        trial.cost = least_squares_cost(&model->problem, trial.unknowns);
        best = trial.cost < best.cost ? trial : best;
    }
    if (best.cost < HUGE_VAL)
        descend(model, &best);
    const bool better = best.cost < CLEARLY_LESS * guess->cost;
    *guess = better ? best : *guess;
    return better;
}

/* `expected` is the misfit that would show that the model still follows the tracks. */
static void fit_stage(FitModel *model, size_t count, double expected, Guess *guess)
{
    /* A descent that lost the tracks may have spoilt the other unknowns, so the first trials start
     * from before it. */
    const Guess before = *guess;
    fit_model_narrow(model, count, guess->unknowns);
    descend(model, guess);
    bool better = true;
    for (int sweep = 0; better && sweep < SWEEPS; sweep++) {
        better = sweep == 0;
        for (size_t i = 0; i < model->keys.count; i++)
            if (!model->keys.items[i].of_start && fit_model_misfit(model, guess->cost) > expected)
                better |= try_across(model, i, sweep == 0 ? before : *guess, guess);
    }
}

static bool is_same_place(const FitModel *model, const Guess *a, const Guess *b)
{
    for (size_t i = 0; i < model->keys.count; i++)
        if (fabs(a->unknowns[i] - b->unknowns[i]) > SAME_PLACE * model->unknowns[i].scale)
            return false;
    return a->cost > CLEARLY_LESS * b->cost;
}

static bool must_stop(const Search *search)
{
    return signals_ending() || search->model->work > search->most_work;
}

/* Stops where it joins an earlier attempt, or is already worse than the best. */
static void attempt(Search *search, size_t number, Guess guess)
{
    FitModel *model = search->model;
    const Measurements *measured = &model->scene->measured;
    double misfit = 0;
    double count = greater(2 * (double)model->keys.count, 4.0 * measured->count);
    for (size_t stage = 0; stage < MOST_STAGES && !must_stop(search); stage++) {
        const size_t used = count * sqrt(GROWTH) < (double)measured->sample_count
                                ? (size_t)count
                                : measured->sample_count;
        fit_stage(model, used, LOST * greater(misfit, model->noise), &guess);
        misfit = guess.cost < HUGE_VAL ? fit_model_misfit(model, guess.cost) : 0;
        search->stages[number][search->stage_counts[number]++] = guess;
        for (size_t earlier = 0; earlier < number; earlier++)
            if (stage < search->stage_counts[earlier] &&
                is_same_place(model, &guess, &search->stages[earlier][stage]))
                return;
        if (guess.cost > search->best.cost)
            return;
        if (used == measured->sample_count) {
            search->best = guess;
            return;
        }
        count *= GROWTH;
    }
}

static bool is_done(const Search *search)
{
    FitModel *model = search->model;
    fit_model_narrow(model, model->scene->measured.sample_count, search->best.unknowns);
    return must_stop(search) ||
           fit_model_misfit(model, search->best.cost) <= GOOD_ENOUGH * model->noise;
}

/* The scene's own values, and the same with the start that the first samples show, if it can be. */
static void first_guesses(FitModel *model, Guess *own, Guess *measured)
{
    for (size_t i = 0; i < model->keys.count; i++) {
        const FitKey *key = &model->keys.items[i];
        own->unknowns[i] = fit_key_unknown(key, key->override.setting.value.range.low);
        measured->unknowns[i] = key->of_start ? key->measured : own->unknowns[i];
    }
    fit_model_narrow(model, model->scene->measured.sample_count, own->unknowns);
    own->cost = least_squares_cost(&model->problem, own->unknowns);
    fit_model_narrow(model, 1, measured->unknowns);
    if (least_squares_cost(&model->problem, measured->unknowns) == HUGE_VAL)
        *measured = *own;
}

double fit_search(FitModel *model, double *unknowns)
{
    Search *search = memory_zeroed(1, sizeof *search);
    Guess own = {0};
    Guess first = {0};
    first_guesses(model, &own, &first);
    const Guess scenes_own = own;
    search->model = model;
    search->best = own;
    search->best.cost = HUGE_VAL;
    search->most_work = ANY_WORK;
    attempt(search, 0, first);
    search->most_work = search->best.cost < HUGE_VAL ? 2 * model->work + SPARE_WORK : ANY_WORK;
    /* The first samples may have led it away from a scene that was nearly right. */
    if (!is_done(search) && own.cost < NEAR_THE_BEST * search->best.cost) {
        fit_stage(model, model->scene->measured.sample_count, HUGE_VAL, &own);
        search->best = own.cost < search->best.cost ? own : search->best;
    }
    Random random = {1};
    for (size_t number = 1; number <= RESTARTS && !is_done(search); number++) {
        /* The scene's own start may be the better, as for a ball that rests on the floor. */
        Guess guess = number % 2 ? scenes_own : first;
        for (size_t i = 0; number > 1 && i < model->keys.count; i++) {
            if (!model->keys.items[i].of_start)
                guess.unknowns[i] =
                    trial_value(model, i, first.unknowns[i], random_between(&random, 0, 1));
            else if (number % 2 == 0)
                guess.unknowns[i] += model->noise * random_normal(&random);
        }
        attempt(search, number, guess);
    }
    memcpy(unknowns, search->best.unknowns, model->keys.count * sizeof *unknowns);
    free(search);
    fit_model_widen(model, unknowns);
    return least_squares_descend(&model->problem, unknowns);
}
