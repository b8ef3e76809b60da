#include "run/sweep_plan.h"

#include "base/text.h"
#include "timeline/prepare.h"

typedef struct {
    EditText texts[MOST_VARIED_KEYS + 1];
    const char *items[MOST_VARIED_KEYS + 1];
    size_t count;
} RowEdits;

uint64_t sweep_plan_index(const SweepPlan *plan, uint64_t row, size_t variable)
{
    for (size_t later = variable + 1; later < plan->variable_count; later++)
        row /= plan->variables[later].count;
    return row % plan->variables[variable].count;
}

static void add_edit(RowEdits *edits, const Variable *variable, const char *value)
{
    edits->texts[edits->count] = variable_edit(variable, value);
    edits->items[edits->count] = edits->texts[edits->count].text;
    edits->count++;
}

static Variant variant_of(const SweepPlan *plan, uint64_t number, RowEdits *edits)
{
    edits->count = 0;
    for (size_t i = 0; i < plan->variable_count; i++) {
        NumberText scratch;
        const uint64_t index = sweep_plan_index(plan, number / plan->repeats, i);
        add_edit(edits, &plan->variables[i], variable_text(&plan->variables[i], index, &scratch));
    }
    return (Variant){{edits->items, edits->count}, number % plan->repeats};
}

static bool blame_option(const char *option, Error *error)
{
    error->usage = true;
    return error_prefix(error, "--%s", option);
}

static bool check_unique(const SweepPlan *plan, const Variable *variable, Error *error)
{
    for (const Variable *other = plan->variables; other < plan->variables + plan->variable_count;
         other++)
        if (other->key == variable->key && other->subject.kind == variable->subject.kind &&
            other->subject.id == variable->subject.id)
            return error_set(error, "%.60s is varied already", variable->name);
    return true;
}

static bool read_variables(SweepPlan *plan, const SweepOptions *options, Error *error)
{
    if (options->varied_count > MOST_VARIED_KEYS)
        return error_set(error, "at most %d keys can be varied", MOST_VARIED_KEYS);
    double runs = (double)plan->repeats;
    for (size_t i = 0; i < options->varied_count; i++) {
        Variable *variable = &plan->variables[i];
        if (!variable_parse(options->varied[i], &plan->scene, variable, error) ||
            !variable_check_steps(variable, error) || !check_unique(plan, variable, error))
            return false;
        plan->variable_count++;
        runs *= (double)variable->count;
    }
    if (runs > MOST_RUNS)
        return error_set(error, "that would be %.3g runs, past the limit of %d", runs, MOST_RUNS);
    plan->rows = (uint64_t)runs / plan->repeats;
    return true;
}

/* That of the first run, or else of the last, or else of the scene as it is. */
static bool build_world(SweepPlan *plan, Error *error)
{
    Error failures[3];
    for (size_t i = 0; i < COUNT_OF(failures); i++) {
        RowEdits edits;
        Variant variant = variant_of(plan, i == 0 ? 0 : (plan->rows - 1) * plan->repeats, &edits);
        variant.edits.count = i < 2 ? variant.edits.count : 0;
        Error warning;
        failures[i] = (Error){0};
        experiment_free_scene(&plan->world_scene);
        if (experiment_edit(&plan->experiment, variant, &plan->world_scene, &failures[i]) &&
            prepare_world(&plan->world_scene, &plan->world, &warning, &failures[i]))
            return true;
    }
    *error = failures[0];
    return false;
}

static bool check_subject(const Variable *variable, const SweepPlan *plan, Error *error)
{
    const Subject subject = variable->subject;
    if (subject.kind == SECTION_FILL)
        return plan->scene.count_of_kind[SECTION_FILL] > 0 ||
               error_set(error, "%s has no [fill]", plan->scene.name);
    Subject found;
    return section_thing(subject.kind) == THING_NONE ||
           names_find(&plan->world, names_id_of(subject).text, &found, error);
}

bool sweep_plan(SweepPlan *plan, const Experiment *experiment, const SweepOptions *options,
                Error *error)
{
    *plan = (SweepPlan){.experiment = *experiment,
                        .solves = options->unknown != NULL,
                        .repeats = options->repeats > 0 ? options->repeats : 1};
    if (!experiment_edit(experiment, (Variant){0}, &plan->scene, error))
        return false;
    if (!read_variables(plan, options, error))
        return blame_option("vary", error);
    if (plan->solves &&
        !problem_parse(options->unknown, options->goal, &plan->scene, &plan->problem, error))
        return false;
    plan->problem.shows_progress = options->alone;
    if (!build_world(plan, error))
        return false;
    for (size_t i = 0; i < plan->variable_count; i++)
        if (!check_subject(&plan->variables[i], plan, error))
            return blame_option("vary", error);
    for (size_t i = 0; i < experiment->limits.stop_count; i++) {
        Condition condition;
        if (!condition_parse(experiment->limits.stops[i], &plan->world, &condition, error))
            return blame_option("stop", error);
    }
    if (plan->solves && !(check_unique(plan, &plan->problem.unknown, error) &&
                          check_subject(&plan->problem.unknown, plan, error)))
        return blame_option("solve", error);
    return !plan->solves || problem_check(&plan->problem, &plan->world, error);
}

void sweep_plan_free(SweepPlan *plan)
{
    world_free(&plan->world);
    experiment_free_scene(&plan->world_scene);
    experiment_free_scene(&plan->scene);
}

bool sweep_plan_run(const SweepPlan *plan, uint64_t number, double *values, Error *error)
{
    RowEdits edits;
    Variant variant = variant_of(plan, number, &edits);
    if (plan->solves) {
        if (!problem_solve(&plan->problem, &plan->experiment, variant, values, error))
            return false;
        add_edit(&edits, &plan->problem.unknown, number_exact(*values++).text);
        variant.edits.count++;
    }
    return simulate(&plan->experiment, variant, values, error);
}

void sweep_plan_blame(const SweepPlan *plan, uint64_t number, Error *error)
{
    RowEdits edits;
    const Variant variant = variant_of(plan, number, &edits);
    char list[256] = "";
    for (size_t i = 0; i < edits.count; i++) {
        text_append(list, sizeof list, i > 0 ? " " : "");
        text_append(list, sizeof list, edits.items[i]);
    }
    Scene scene = {0};
    Error ignored;
    if (plan->repeats > 1 && experiment_edit(&plan->experiment, variant, &scene, &ignored)) {
        text_append(list, sizeof list, *list ? " seed=" : "seed=");
        text_append(list, sizeof list, number_exact(settings_number(&scene.world, KEY_SEED)).text);
    }
    experiment_free_scene(&scene);
    if (*list)
        error_prefix(error, "%s", list);
}
