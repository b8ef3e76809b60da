#include "cli/options.h"

#include "base/memory.h"
#include "base/text.h"
#include "render/shapes/vectors.h"
#include "render/theme.h"
#include "run/workers.h"

#include <assert.h>
#include <float.h>
#include <getopt.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum {
    FIRST_LONG_CODE = 256,
    MOST_FPS = 1000,
    MOST_BINS = 100000,
    USUAL_BINS = 20,
    MOST_REPORT_KINDS = 31
};

static bool take_number(const char *value, Unit dimension, Range limits, double *number,
                        Error *error)
{
    Measure measure;
    const bool read = unit_split(value, &measure);
    if (read && !unit_apply(dimension, measure, "the value", number, error))
        return false;
    return (read && *number >= limits.low && *number <= limits.high) ||
           error_set(error, "'%.60s' is not a number from %g to %g", value, limits.low,
                     limits.high);
}

static bool take_time(const char *value, double least, double *time, Error *error)
{
    return take_number(value, UNIT_TIME, (Range){least, LARGEST_MAGNITUDE}, time, error);
}

static bool take_count(const char *value, int most, size_t *count, Error *error)
{
    double number;
    if (!number_parse(value, &number) || number != round(number) || number < 1 || number > most)
        return error_set(error, "'%.60s' is not a whole number from 1 to %d", value, most);
    *count = (size_t)number;
    return true;
}

static bool take_digits(const char *value, int *digits, Error *error)
{
    size_t count = ALL_DIGITS;
    const bool good = take_count(value, DBL_DECIMAL_DIG, &count, error);
    *digits = (int)count;
    return good;
}

static bool take_word(const char *value, const char *const *words, unsigned *index, Error *error)
{
    char list[160];
    return text_choose(value, words, index, list, sizeof list) ||
           error_set(error, "use %s, not '%.60s'", list, value);
}

static bool take_kind(const char *value, const ReportKind **kind, Error *error)
{
    const char *names[MOST_REPORT_KINDS + 1] = {0};
    for (size_t i = 0; report_kinds[i].name; i++) {
        assert(i < MOST_REPORT_KINDS);
        names[i] = report_kinds[i].name;
    }
    unsigned index = 0;
    const bool good = take_word(value, names, &index, error);
    *kind = &report_kinds[index];
    return good;
}

static bool take_size(const char *value, const char *example, int least, int most, int *across,
                      int *down, Error *error)
{
    char *end = NULL;
    const long width = strtol(value, &end, 10);
    const long height = *end == 'x' || *end == 'X' ? strtol(end + 1, &end, 10) : 0;
    if (*end || width < least || height < least || width > most || height > most)
        return error_set(
            error, "'%.60s' is not a size such as %s, with at least %d and at most %d each way",
            value, example, least, most);
    *across = (int)width;
    *down = (int)height;
    return true;
}

/* The request that an -r or an -o belongs to: the last, until that has both. */
static ReportRequest *open_request(Options *options)
{
    const size_t count = options->request_count;
    if (count == 0 || (options->requests[count - 1].kind && options->requests[count - 1].path))
        options->request_count++;
    return &options->requests[options->request_count - 1];
}

/* An -o that is left over replaces the one before it. */
static void close_requests(Options *options)
{
    ReportRequest *requests = options->requests;
    if (options->request_count > 0 && !requests[options->request_count - 1].kind) {
        const size_t count = --options->request_count;
        if (count > 0)
            requests[count - 1].path = requests[count].path;
    }
    for (size_t i = 0; i < options->request_count; i++)
        if (requests[i].path && strcmp(requests[i].path, "-") == 0)
            requests[i].path = NULL;
}

static bool take_measuring(Options *options, OptionId option, const char *value, Error *error)
{
    static const char *const axes[] = {"y", "x", NULL};
    unsigned word = 0;
    bool good = true;
    switch (option) {
    case OPTION_SHOW:
        options->report.show = value;
        break;
    case OPTION_STOP:
        options->stops[options->stop_count++] = value;
        break;
    case OPTION_SOLVE:
        options->sweep.unknown = value;
        return !options->given[option] || error_set(error, "only one key can be solved for");
    case OPTION_FOR:
        options->sweep.goal = value;
        return !options->given[option] || error_set(error, "there can be only one goal");
    case OPTION_DATA:
    case OPTION_FIT:
        return !options->given[option] || error_set(error, "give it only once");
    case OPTION_PLOT:
        options->report.plot = value;
        break;
    case OPTION_AGAINST:
        options->report.against = value;
        break;
    case OPTION_ALONG:
        good = take_word(value, axes, &word, error);
        options->report.along_x = word == 1;
        break;
    case OPTION_OF:
        options->report.of = value;
        break;
    case OPTION_BINS:
        return take_count(value, MOST_BINS, &options->report.bins, error);
    case OPTION_VARY:
        options->varied[options->sweep.varied_count++] = value;
        break;
    case OPTION_REPEAT:
        return take_count(value, MOST_RUNS, &options->sweep.repeats, error);
    case OPTION_JOBS:
        return take_count(value, MOST_WORKERS, &options->sweep.jobs, error);
    default:
        options->edits[options->edit_count++] = (SceneEdit){option, value};
    }
    return good;
}

static bool take(Options *options, OptionId option, const char *value, Error *error)
{
    static const char *const color_words[] = {"auto", "never", NULL};
    unsigned word = 0;
    bool good = true;
    switch (option) {
    case OPTION_PAUSED:
        options->tui.paused = true;
        break;
    case OPTION_SPEED:
        return take_number(value, UNIT_NONE, (Range){1 / FASTEST_PLAYBACK, FASTEST_PLAYBACK},
                           &options->tui.speed, error);
    case OPTION_FPS:
        return take_number(value, UNIT_FREQUENCY, (Range){1, MOST_FPS}, &options->tui.fps, error);
    case OPTION_GLYPHS:
        good = take_word(value, glyphs_names, &word, error);
        options->tui.glyphs = (Glyphs)word;
        break;
    case OPTION_ARROWS:
        good = take_word(value, vectors_names, &word, error);
        options->tui.vectors = options->report.vectors = (Vectors)word;
        options->report.vectors_chosen = true;
        break;
    case OPTION_COLOR:
        good = take_word(value, color_words, &word, error);
        options->tui.color = word == 0;
        break;
    case OPTION_THEME:
        good = take_word(value, theme_names, &word, error);
        options->tui.theme = options->report.image.theme = (Theme)word;
        break;
    case OPTION_NO_MOUSE:
        options->tui.mouse = false;
        break;
    case OPTION_DIGITS:
        return take_digits(value, &options->tui.figures.digits, error);
    case OPTION_CENTRE_FRAME:
        options->tui.figures.centre_frame = true;
        break;
    case OPTION_REPORT:
        return take_kind(value, &open_request(options)->kind, error);
    case OPTION_UNTIL:
        return take_time(value, 0, &options->report.until, error);
    case OPTION_FROM:
        return take_time(value, 0, &options->report.from, error);
    case OPTION_EVERY:
        return take_time(value, SMALLEST_MAGNITUDE, &options->report.every, error);
    case OPTION_SIZE:
        return take_size(value, "80x24", 1, MOST_CANVAS_SIDE, &options->report.columns,
                         &options->report.rows, error);
    case OPTION_PIXELS:
        return take_size(value, "960x540", LEAST_IMAGE_SIDE, MOST_IMAGE_SIDE,
                         &options->report.image.width, &options->report.image.height, error);
    case OPTION_OUTPUT:
        open_request(options)->path = value;
        return *value || error_set(error, "the name of the file is empty");
    case OPTION_CHECKPOINT:
        options->checkpoint.path = value;
        return *value || error_set(error, "the name of the file is empty");
    case OPTION_CHECKPOINT_EVERY:
        return take_time(value, 0, &options->checkpoint.every, error);
    case OPTION_LIST:
    case OPTION_HELP:
    case OPTION_VERSION:
        options->query = option;
        break;
    default:
        return take_measuring(options, option, value, error);
    }
    return good;
}

bool options_blame(OptionId option, Error *error)
{
    error->usage = true;
    return option != OPTION_NONE && error_prefix(error, "--%s", option_table[option].name);
}

static OptionId option_of(int code)
{
    OptionId option = OPTION_RESTITUTION;
    while (option < OPTION_NONE && (code == 0 || (code != option_table[option].letter &&
                                                  code != FIRST_LONG_CODE + (int)option)))
        option++;
    return option;
}

static bool refuse(int code, const char *word, Error *error)
{
    const OptionId option = option_of(optopt);
    if (option != OPTION_NONE)
        error_set(error, code == ':' ? "a value is missing" : "it takes no value");
    else if (optopt)
        error_set(error, "unknown option '-%c'; --help lists the options", optopt);
    else
        error_set(error, "unknown or ambiguous option '%.60s'; --help lists the options", word);
    return options_blame(option, error);
}

/* The first that was given of those after --report, or OPTION_NONE. The screen saves images too,
 * and --solve makes runs of its own. */
static OptionId first_for_reports(const Options *options)
{
    OptionId option = OPTION_UNTIL;
    while (option < OPTION_LIST &&
           (!options->given[option] || option == OPTION_PIXELS ||
            ((option == OPTION_UNTIL || option == OPTION_FROM) && options->given[OPTION_SOLVE])))
        option++;
    return option < OPTION_LIST ? option : OPTION_NONE;
}

bool options_sweep(const Options *options)
{
    bool sweeps = options->given[OPTION_VARY] || options->given[OPTION_REPEAT];
    for (size_t i = 0; i < options->request_count; i++)
        sweeps |= options->requests[i].kind->needs_sweep;
    return sweeps;
}

static bool check_many_runs(const Options *options, Error *error)
{
    if (!options->given[OPTION_SOLVE] != !options->given[OPTION_FOR]) {
        error_set(error, "--solve KEY=A..B and --for QUANTITY=VALUE go together");
        return options_blame(OPTION_NONE, error);
    }
    const OptionId cause = options->given[OPTION_VARY]     ? OPTION_VARY
                           : options->given[OPTION_REPEAT] ? OPTION_REPEAT
                                                           : OPTION_NONE;
    for (size_t i = 0; options_sweep(options) && i < options->request_count; i++) {
        const ReportKind *kind = options->requests[i].kind;
        if (cause == OPTION_NONE ? !kind->needs_sweep : !kind->takes_sweep) {
            error_set(error, "the %s report is of one run; %s", kind->name,
                      cause == OPTION_NONE ? "write it and the sweep in commands of their own"
                                           : "for many, use --report sweep or plot");
            return options_blame(cause, error);
        }
    }
    return true;
}

static bool check_together(const Options *options, int scenes, Error *error)
{
    const OptionId for_reports = first_for_reports(options);
    if (options->query != OPTION_NONE)
        return true;
    if (scenes > 1) {
        error_set(error, "give one scene, not %d", scenes);
        return options_blame(OPTION_NONE, error);
    }
    if (for_reports != OPTION_NONE && options->request_count == 0) {
        error_set(error, "it goes with a report, such as --report %s",
                  for_reports >= OPTION_VARY && for_reports <= OPTION_JOBS ? "sweep" : "summary");
        return options_blame(for_reports, error);
    }
    if (options->given[OPTION_FIT] && (options_sweep(options) || options->given[OPTION_SOLVE])) {
        error_set(error, "it cannot go with a sweep or --solve; sweep the misfit instead");
        return options_blame(OPTION_FIT, error);
    }
    return check_many_runs(options, error);
}

bool options_settle_end(Options *options, const Measurements *measured, Error *error)
{
    if (measured->count > 0 && !options->given[OPTION_UNTIL]) {
        options->report.until = measurements_duration(measured);
        options->report.open_ended = false;
    }
    if (options->report.from <= options->report.until || options->report.open_ended)
        return true;
    error_set(error, "%g is after the end at %g; raise --until", options->report.from,
              options->report.until);
    return options_blame(OPTION_FROM, error);
}

bool options_parse(Options *options, int argc, char **argv, Error *error)
{
    *options = (Options){
        .query = OPTION_NONE,
        .requests = memory_zeroed((size_t)argc, sizeof(ReportRequest)),
        .checkpoint = {.every = 60},
        .stops = (const char **)memory_zeroed((size_t)argc, sizeof(char *)),
        .varied = (const char **)memory_zeroed((size_t)argc, sizeof(char *)),
        .edits = memory_zeroed((size_t)argc, sizeof(SceneEdit)),
        .tui = {.speed = 1, .fps = STEPS_A_SECOND, .color = true, .mouse = true},
        .report = {
            .until = 10, .columns = 80, .rows = 24, .image = USUAL_IMAGE, .bins = USUAL_BINS}};
    struct option longs[OPTION_NONE + 1] = {{0}};
    char letters[2 * OPTION_NONE + 2] = ":";
    for (OptionId id = OPTION_RESTITUTION; id < OPTION_NONE; id++) {
        const Option *option = &option_table[id];
        longs[id] = (struct option){option->name, option->value ? required_argument : no_argument,
                                    NULL, FIRST_LONG_CODE + (int)id};
        text_append(letters, sizeof letters,
                    (char[]){option->letter, option->value ? ':' : '\0', '\0'});
    }
    options->sweep.varied = options->varied;
    for (int code; (code = getopt_long(argc, argv, letters, longs, NULL)) != -1;) {
        const OptionId option = option_of(code);
        if (option == OPTION_NONE)
            return refuse(code, argv[optind - 1], error);
        if (!take(options, option, optarg ? optarg : "", error))
            return options_blame(option, error);
        options->given[option] = optarg ? optarg : "";
    }
    close_requests(options);
    options->sweep.alone = !options_sweep(options);
    options->scene = argv[optind];
    options->data = options->given[OPTION_DATA];
    if (!options->scene && !options->given[OPTION_BALL]) {
        options->scene = options->data;
        options->data = NULL;
    }
    options->report.open_ended = options->stop_count > 0 && !options->given[OPTION_UNTIL];
    return check_together(options, argc - optind, error);
}

void options_free(Options *options)
{
    free((void *)options->stops);
    free((void *)options->varied);
    free(options->edits);
    free(options->requests);
}
