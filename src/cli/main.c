#include "base/memory.h"
#include "base/output.h"
#include "base/signals.h"
#include "base/text.h"
#include "cli/options.h"
#include "cli/outputs.h"
#include "cli/uses.h"
#include "scene/build.h"
#include "scene/load.h"
#include "tui/loop.h"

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

static bool apply_edit(Scene *scene, const SceneEdit *edit, Error *error)
{
    if (edit->option == OPTION_BALL) {
        Settings settings = {.kind = SECTION_BALL};
        return settings_parse(&settings, edit->value, &scene->pool, error) &&
               scene_add_section(scene, 0, &settings, error);
    }
    const char *prefix = option_table[edit->option].prefix;
    const size_t size = strlen(prefix) + strlen(edit->value) + 1;
    char *text = memory_zeroed(size, 1);
    snprintf(text, size, "%s%s", prefix, edit->value);
    Override override;
    const bool good = override_parse(text, NO_BALL, &scene->pool, &override, error) &&
                      scene_override(scene, &override, error);
    free(text);
    return good;
}

static bool open_scene(const Options *options, Scene *scene, uint64_t *digest, Error *error)
{
    bool adds_balls = false;
    for (size_t i = 0; i < options->edit_count; i++)
        adds_balls |= options->edits[i].option == OPTION_BALL;
    if (options->scene) {
        if (!scene_load_digested(scene, options->scene, options->checkpoint.path ? digest : NULL,
                                 error))
            return false;
    } else if (adds_balls) {
        *scene = scene_new("balls");
        settings_set(&scene->world, KEY_BOUNDARY, BOUNDARY_OPEN);
    } else {
        *scene = scene_load_builtin(&builtins[0]);
    }
    for (size_t i = 0; i < options->edit_count; i++)
        if (!apply_edit(scene, &options->edits[i], error))
            return options_blame(options->edits[i].option, error);
    return true;
}

static bool write_reports(const Options *options, const Scene *scene, uint64_t scene_digest,
                          World *world, Error *error)
{
    ReportOptions report = options->report;
    report.glyphs = glyphs_are_cells(options->tui.glyphs) ? options->tui.glyphs
                    : options->tui.unicode                ? GLYPHS_QUAD
                                                          : GLYPHS_ASCII;
    report.figures = options->tui.figures;
    report.speed = options->tui.speed;
    report.hints = tui_first_hints();
    const Error ignored = uses_warning(options);
    say("warning: ", &ignored);
    for (size_t i = 0; i < options->request_count; i++) {
        const Error misnamed = outputs_name_warning(&options->requests[i]);
        say("warning: ", &misnamed);
        const ReportKind *kind = options->requests[i].kind;
        const Error omitted = kind->warning ? kind->warning(world) : (Error){0};
        say("warning: ", &omitted);
    }
    /* A checkpoint takes as long as it needs, as no pipe can block it. */
    signals_catch_all_endings(options->checkpoint.path ? 0 : GRACE_SECONDS);
    JobOptions job = {options->requests, options->request_count, report, options->checkpoint, tell};
    job.checkpoint.scene_digest = scene_digest;
    job.checkpoint.options_digest = uses_digest(options);
    JobRemarks remarks = {0};
    const bool good = job_run(&job, scene, world, &remarks, error);
    say("", &remarks.notice);
    say("warning: ", &remarks.warning);
    return good;
}

static bool run(const Options *options, Error *error)
{
    Scene scene = {0};
    World world = {0};
    uint64_t digest = 0; /* if no scene is named */
    Error warning;
    bool good = outputs_check(options, error) && open_scene(options, &scene, &digest, error) &&
                outputs_check_scene(options, &scene, error) &&
                scene_build(&scene, &world, &warning, error);
    if (good) {
        scene_add_warning(&scene, &warning);
        for (size_t i = 0; i < scene.warning_count; i++)
            say("warning: ", &scene.warnings[i]);
        good = options->request_count > 0 ? write_reports(options, &scene, digest, &world, error)
                                          : tui_run(&options->tui, &scene, &world, error);
    }
    world_free(&world);
    scene_free(&scene);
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
