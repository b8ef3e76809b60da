#include "base/output.h"
#include "base/signals.h"
#include "base/text.h"
#include "cli/options.h"
#include "cli/outputs.h"
#include "cli/uses.h"
#include "scene/load.h"
#include "timeline/prepare.h"
#include "tui/loop.h"

#include "run/fit.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

typedef enum { STATUS_DONE, STATUS_FAILED, STATUS_USAGE } Status;

/* After a signal, how long a report has to finish its row. */
enum { GRACE_SECONDS = 2 };

static void say(const char *kind, const Error *error)
{
    if (*error->message)
        fprintf(stderr, "carom: %s%s\n", kind, error->message);
}

static void tell(const Error *notice)
{
    say("", notice);
}

/* The scene and what the options make of it. */
typedef struct {
    Scene scene;
    Scene unedited;  /* it borrows from `scene` */
    uint64_t digest; /* 0 if no scene is named */
    Edits edits;
    Finding *findings; /* of --solve or --fit */
    size_t finding_count;
    Misfit misfit;
} Opened;

static bool add_balls(const Options *options, Scene *scene, Error *error)
{
    for (size_t i = 0; i < options->edit_count; i++) {
        Settings settings = {.kind = SECTION_BALL};
        if (options->edits[i].option == OPTION_BALL &&
            !(settings_parse(&settings, options->edits[i].value, &scene->pool, error) &&
              scene_add_section(scene, 0, &settings, error)))
            return options_blame(OPTION_BALL, error);
    }
    return true;
}

static bool apply_edits(const Options *options, Opened *opened, Error *error)
{
    TextPool **pool = &opened->scene.pool;
    const char **texts = (const char **)pool_reserve(pool, options->edit_count * sizeof *texts);
    OptionId *origins = pool_reserve(pool, options->edit_count * sizeof *origins);
    size_t count = 0;
    for (const SceneEdit *edit = options->edits; edit < options->edits + options->edit_count;
         edit++) {
        const char *prefix = option_table[edit->option].prefix;
        if (!prefix)
            continue;
        char *text = pool_reserve(pool, strlen(prefix) + strlen(edit->value) + 1);
        stpcpy(stpcpy(text, prefix), edit->value);
        origins[count] = edit->option;
        texts[count++] = text;
    }
    opened->edits = (Edits){texts, count};
    opened->unedited = opened->scene;
    size_t culprit;
    return edits_apply(opened->edits, &opened->scene, &culprit, error) ||
           options_blame(origins[culprit], error);
}

/* They go to the balls of the scene as the options leave it. */
static bool add_data(const Options *options, Opened *opened, Error *error)
{
    Scene *scene = &opened->scene;
    World world = {0};
    uint64_t digest = 0;
    const bool good = !options->data || (scene_load_tracks(scene, options->data, &digest, error) &&
                                         prepare_world(scene, &world, &(Error){0}, error) &&
                                         measurements_match(&scene->measured, &world, error));
    world_free(&world);
    opened->digest += digest;
    opened->unedited.measured = scene->measured;
    if (!good || scene->measured.count > 0 ||
        !(options->given[OPTION_DATA] || options->given[OPTION_FIT]))
        return good;
    error_set(error, "%s has no tracks, which have a header such as t,x,y and times that differ%s",
              scene->name, options->given[OPTION_DATA] ? "" : "; give some with --data");
    return options_blame(options->given[OPTION_DATA] ? OPTION_DATA : OPTION_FIT, error);
}

static bool open_scene(const Options *options, Opened *opened, Error *error)
{
    Scene *scene = &opened->scene;
    if (options->scene) {
        if (!scene_load_digested(scene, options->scene,
                                 options->checkpoint.path ? &opened->digest : NULL, error))
            return false;
    } else if (options->given[OPTION_BALL]) {
        *scene = scene_new("balls");
        settings_set(&scene->world, KEY_BOUNDARY, BOUNDARY_OPEN);
    } else {
        *scene = scene_load_builtin(&builtins[0]);
    }
    return add_balls(options, scene, error) && apply_edits(options, opened, error) &&
           add_data(options, opened, error);
}

static JobOptions job_of(const Options *options, const Opened *opened)
{
    JobOptions job = {
        options->requests, options->request_count, options->report, options->checkpoint, tell,
        options->stops,    options->stop_count};
    job.shared.glyphs = glyphs_are_cells(options->tui.glyphs) ? options->tui.glyphs
                        : options->tui.unicode                ? GLYPHS_QUAD
                                                              : GLYPHS_ASCII;
    job.shared.figures = options->tui.figures;
    job.shared.speed = options->tui.speed;
    job.shared.hints = tui_first_hints();
    job.shared.findings = opened->findings;
    job.shared.finding_count = opened->finding_count;
    job.shared.misfit = &opened->misfit;
    job.checkpoint.scene_digest = opened->digest;
    job.checkpoint.options_digest = uses_digest(options);
    return job;
}

static Experiment experiment_of(const JobOptions *job, Opened *opened)
{
    opened->unedited.overrides = opened->scene.overrides; /* they may have moved as they grew */
    return (Experiment){&opened->unedited, opened->edits, .limits = job_limits(job)};
}

/* `world` is NULL for a sweep. */
static void start_reports(const Options *options, const Scene *scene, const World *world)
{
    for (size_t i = 0; i < scene->warning_count; i++)
        say("warning: ", &scene->warnings[i]);
    if (options->request_count == 0)
        return;
    const Error ignored = uses_warning(options);
    say("warning: ", &ignored);
    for (size_t i = 0; i < options->request_count; i++) {
        const Error misnamed = outputs_name_warning(&options->requests[i]);
        say("warning: ", &misnamed);
        const ReportKind *kind = options->requests[i].kind;
        const Error omitted = kind->warning && world ? kind->warning(world) : (Error){0};
        say("warning: ", &omitted);
    }
    /* A checkpoint takes as long as it needs, as no pipe can block it. */
    signals_catch_all_endings(options->checkpoint.path ? 0 : GRACE_SECONDS);
}

static bool sweep(const Options *options, Opened *opened, Error *error)
{
    const JobOptions job = job_of(options, opened);
    const Experiment experiment = experiment_of(&job, opened);
    start_reports(options, &opened->scene, NULL);
    return sweep_run(&job, &experiment, &options->sweep, error);
}

/* Gives the scene the value that it finds. */
static bool solve(const Options *options, Opened *opened, Error *error)
{
    const JobOptions job = job_of(options, opened);
    const Experiment experiment = experiment_of(&job, opened);
    SweepPlan plan;
    QuantityColumns shown = {0};
    Finding *solution = opened->findings = pool_reserve(&opened->scene.pool, sizeof *solution);
    bool good = sweep_plan(&plan, &experiment, &options->sweep, error) &&
                (!job.shared.show ||
                 report_parse_names(&shown, job.shared.show, "show", &plan.world, error)) &&
                problem_solve(&plan.problem, &experiment, (Variant){0}, &solution->value, error);
    if (good) {
        const Variable *unknown = &plan.problem.unknown;
        const EditText edit = variable_edit(unknown, number_exact(solution->value).text);
        size_t culprit;
        opened->finding_count = 1;
        solution->name = pool_keep(&opened->scene.pool, unknown->name);
        good =
            edits_apply((Edits){(const char *[]){edit.text}, 1}, &opened->scene, &culprit, error);
    }
    columns_free(&shown);
    sweep_plan_free(&plan);
    return good;
}

/* Gives the scene the values that it finds. */
static bool fit(const Options *options, Opened *opened, Error *error)
{
    Scene *scene = &opened->scene;
    World world = {0};
    Error warning = {0};
    const bool good = prepare_world(scene, &world, &(Error){0}, error) &&
                      fit_scene(scene, &world, options->given[OPTION_FIT], &warning, error);
    world_free(&world);
    scene_add_warning(scene, &warning);
    opened->findings =
        pool_reserve(&scene->pool, 2 * scene->measured.fitted_count * sizeof(Finding));
    for (size_t i = 0; i < scene->measured.fitted_count; i++) {
        const FittedKey *key = &scene->measured.fitted[i];
        char *name = pool_reserve(&scene->pool, strlen(key->name) + sizeof ".error");
        stpcpy(stpcpy(name, key->name), ".error");
        opened->findings[opened->finding_count++] = (Finding){key->name, key->value};
        opened->findings[opened->finding_count++] = (Finding){name, key->error};
    }
    return good;
}

/* It takes a run of its own. */
static bool needs_misfit(const Options *options)
{
    bool needs = false;
    for (size_t i = 0; i < options->request_count; i++)
        needs |= options->requests[i].kind->uses & (USES_SHOW | USES_PLOT);
    return needs;
}

static bool show(const Options *options, Opened *opened, World *world, Error *error)
{
    TuiOptions tui = options->tui;
    tui.watch =
        (WatchRequest){options->report.show, options->stops, .stop_count = options->stop_count};
    if (options->sweep.unknown)
        error_set(&tui.notice, "%s=%s gives %s", opened->findings->name,
                  number_short(opened->findings->value, 6).text, options->sweep.goal);
    return watch_check(&tui.watch, world, error) ? tui_run(&tui, &opened->scene, world, error)
                                                 : options_blame(OPTION_NONE, error);
}

static bool run_once(const Options *options, Opened *opened, Error *error)
{
    Scene *scene = &opened->scene;
    World world = {0};
    Error warning;
    if ((options->sweep.unknown && !solve(options, opened, error)) ||
        (options->given[OPTION_FIT] && !fit(options, opened, error)) ||
        !prepare_world(scene, &world, &warning, error))
        return false;
    scene_add_warning(scene, &warning);
    start_reports(options, scene, &world);
    if (needs_misfit(options))
        opened->misfit = misfit_of(&world, &scene->measured, ANY_WORK);
    const JobOptions job = job_of(options, opened);
    JobRemarks remarks = {0};
    const bool good = options->request_count > 0 ? job_run(&job, scene, &world, &remarks, error)
                                                 : show(options, opened, &world, error);
    say("", &remarks.notice);
    say("warning: ", &remarks.warning);
    world_free(&world);
    return good;
}

static bool run(Options *options, Error *error)
{
    Opened opened = {.misfit.rms = (double)NAN};
    const bool good = outputs_check(options, error) && open_scene(options, &opened, error) &&
                      options_settle_end(options, &opened.scene.measured, error) &&
                      outputs_check_scene(options, &opened.scene, error) &&
                      (options_sweep(options) ? sweep : run_once)(options, &opened, error);
    free(opened.misfit.residuals);
    scene_free(&opened.scene);
    return good;
}

static bool answer(OptionId query, Error *error)
{
    Output output;
    output_open(&output, NULL, error);
    if (query == OPTION_HELP)
        option_table_print_help(stdout);
    if (query == OPTION_VERSION)
        puts("carom " PACKAGE_VERSION);
    for (size_t i = 0; query == OPTION_LIST && i < builtin_count; i++) {
        Scene scene = scene_load_builtin(&builtins[i]);
        printf("%-9s %s\n", scene.name, settings_text(&scene.world, KEY_ABOUT));
        scene_free(&scene);
    }
    return output_commit(&output, error);
}

int main(int argc, char **argv)
{
    const bool unicode = text_start();
    /* These then show as write errors, after which a draft can be removed. */
    signals_handle(SIGPIPE, SIG_IGN);
    signals_handle(SIGXFSZ, SIG_IGN);

    Options options;
    Error error = {0};
    bool good = options_parse(&options, argc, argv, &error);
    options.tui.unicode = unicode;
    options.tui.image = options.report.image;
    good = good &&
           (options.query == OPTION_NONE ? run(&options, &error) : answer(options.query, &error));
    options_free(&options);
    if (!good)
        say("", &error);
    signals_obey();
    if (good)
        return STATUS_DONE;
    return error.usage ? STATUS_USAGE : STATUS_FAILED;
}
