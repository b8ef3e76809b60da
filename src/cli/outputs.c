#include "cli/outputs.h"

#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* `input` is NULL for none, and "-" for standard input. */
static bool is_same_file(const char *input, const char *path)
{
    struct stat in;
    struct stat out;
    if (!input || !path || stat(path, &out) != 0)
        return false;
    const int found = strcmp(input, "-") == 0 ? fstat(STDIN_FILENO, &in) : stat(input, &in);
    return found == 0 && S_ISREG(in.st_mode) && in.st_dev == out.st_dev && in.st_ino == out.st_ino;
}

static bool output_is_input(const Options *options, const char *path)
{
    return is_same_file(options->scene, path);
}

static bool check_spares_data(const Options *options, const char *path, Error *error)
{
    return !is_same_file(options->data, path) ||
           error_set(error, "%s holds the measurements; choose another name", path);
}

static bool is_chart(const ReportRequest *request)
{
    return request->kind->may_chart && STILL_FORMATS & 1U << image_format_of(request->path);
}

static bool check_image(const ReportRequest *request, Error *error)
{
    const ReportKind *kind = request->kind;
    if (!kind->formats)
        return !is_chart(request) || image_check_support(error);
    if (request->path && kind->formats & 1U << image_format_of(request->path))
        return image_check_support(error);
    error_set(error, "the %s report needs a file whose name ends in %s", kind->name,
              kind->formats == MOVIE_FORMATS ? ".gif" : ".svg, .pdf or .png");
    return options_blame(OPTION_OUTPUT, error);
}

static bool check_request(const Options *options, const ReportRequest *request, Error *error)
{
    if (!check_spares_data(options, request->path, error))
        return options_blame(OPTION_OUTPUT, error);
    if (!request->kind->saves_balls && output_is_input(options, request->path)) {
        error_set(error,
                  "%s is the scene itself, which the %s report would destroy; choose another name",
                  request->path, request->kind->name);
        return options_blame(OPTION_OUTPUT, error);
    }
    for (const ReportRequest *earlier = options->requests; earlier < request; earlier++) {
        if (output_is_same(earlier->path, request->path)) {
            error_set(error, "the %s and %s reports would both go to %s; give each its own file",
                      earlier->kind->name, request->kind->name,
                      request->path ? request->path : "standard output");
            return options_blame(OPTION_OUTPUT, error);
        }
    }
    return check_image(request, error);
}

static bool ends_with(const char *text, const char *ending)
{
    return strlen(text) >= strlen(ending) &&
           strcmp(text + strlen(text) - strlen(ending), ending) == 0;
}

static bool check_lasting_file(const Options *options, const char *path, Error *error)
{
    if (!output_has_draft(path))
        return error_set(error, "%s is not a plain file", path);
    if (output_is_input(options, path))
        return error_set(error, "%s is the scene, which is needed to go on; choose another name",
                         path);
    return !(ends_with(path, LASTING_DRAFT_ENDING) || ends_with(path, CHECKPOINT_LOCK_ENDING)) ||
           error_set(error,
                     "it keeps names that end in %s or %s for itself; choose another than %s",
                     LASTING_DRAFT_ENDING, CHECKPOINT_LOCK_ENDING, path);
}

static bool check_checkpoint(const Options *options, Error *error)
{
    const char *path = options->checkpoint.path;
    for (size_t i = 0; i < options->request_count; i++) {
        const ReportRequest *request = &options->requests[i];
        if (request->kind->cannot_resume)
            return error_set(error, "a %s cannot be taken up halfway; make it in a run of its own",
                             request->kind->name);
        if (!request->path)
            return error_set(error, "the %s report needs a file of its own; add --output",
                             request->kind->name);
        if (output_is_same(path, request->path))
            return error_set(error, "%s is also the %s report; choose another name", path,
                             request->kind->name);
        if (!check_lasting_file(options, request->path, error))
            return false;
    }
    return check_spares_data(options, path, error) && check_lasting_file(options, path, error);
}

bool outputs_check(const Options *options, Error *error)
{
    for (size_t i = 0; i < options->request_count; i++)
        if (!check_request(options, &options->requests[i], error))
            return false;
    if (options->checkpoint.path)
        return check_checkpoint(options, error) || options_blame(OPTION_CHECKPOINT, error);
    if (options->given[OPTION_CHECKPOINT_EVERY]) {
        error_set(error, "it goes with --checkpoint");
        return options_blame(OPTION_CHECKPOINT_EVERY, error);
    }
    return true;
}

bool outputs_check_scene(const Options *options, const Scene *scene, Error *error)
{
    for (size_t i = 0; i < options->request_count; i++) {
        const ReportRequest *request = &options->requests[i];
        const char *lost = output_is_input(options, request->path)
                               ? scene_lost_on_saving(scene, !request->kind->saves_rules)
                               : NULL;
        if (lost) {
            error_set(error,
                      "%s is the scene itself, and the %s report would drop its %s; choose another "
                      "name",
                      request->path, request->kind->name, lost);
            return options_blame(OPTION_OUTPUT, error);
        }
    }
    return true;
}

Error outputs_name_warning(const ReportRequest *request)
{
    Error warning = {0};
    if (!request->kind->formats && !is_chart(request) && request->path &&
        image_format_of(request->path) != IMAGE_NONE)
        error_set(&warning,
                  "the %s report writes text, whatever the name of the file; for an image, use "
                  "--report picture, plot or movie",
                  request->kind->name);
    return warning;
}
