#include "cli/options.h"

#include "base/memory.h"
#include "base/text.h"
#include "render/theme.h"

#include <assert.h>
#include <float.h>
#include <getopt.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { FIRST_LONG_CODE = 256, MOST_FPS = 1000, MOST_REPORT_KINDS = 31 };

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

static bool take_digits(const char *value, int *digits, Error *error)
{
    double number;
    if (!number_parse(value, &number) || number != round(number) || number < 1 ||
        number > DBL_DECIMAL_DIG)
        return error_set(error, "'%.60s' is not a whole number from 1 to %d", value,
                         DBL_DECIMAL_DIG);
    *digits = (int)number;
    return true;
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
    case OPTION_PLOT:
        options->report.plot = value;
        break;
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
        options->edits[options->edit_count++] = (SceneEdit){option, value};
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

/* Those under the heading of --report, but for --pixels: the screen saves images too. */
static bool needs_a_report(OptionId option)
{
    return option > OPTION_REPORT && option < OPTION_LIST && option != OPTION_PIXELS;
}

static bool check_together(const Options *options, OptionId for_reports, int scenes, Error *error)
{
    if (options->query != OPTION_NONE)
        return true;
    if (scenes > 1) {
        error_set(error, "give one scene, not %d", scenes);
        return options_blame(OPTION_NONE, error);
    }
    if (for_reports != OPTION_NONE && options->request_count == 0) {
        error_set(error, "it goes with a report, such as --report summary");
        return options_blame(for_reports, error);
    }
    if (options->report.from > options->report.until) {
        error_set(error, "%g is after the end at %g; raise --until", options->report.from,
                  options->report.until);
        return options_blame(OPTION_FROM, error);
    }
    return true;
}

bool options_parse(Options *options, int argc, char **argv, Error *error)
{
    *options = (Options){.query = OPTION_NONE,
                         .requests = memory_zeroed((size_t)argc, sizeof(ReportRequest)),
                         .checkpoint = {.every = 60},
                         .edits = memory_zeroed((size_t)argc, sizeof(SceneEdit)),
                         .tui = {.speed = 1, .fps = STEPS_A_SECOND, .color = true, .mouse = true},
                         .report = {.until = 10, .columns = 80, .rows = 24, .image = USUAL_IMAGE}};
    struct option longs[OPTION_NONE + 1] = {{0}};
    char letters[2 * OPTION_NONE + 2] = ":";
    for (OptionId id = OPTION_RESTITUTION; id < OPTION_NONE; id++) {
        const Option *option = &option_table[id];
        longs[id] = (struct option){option->name, option->value ? required_argument : no_argument,
                                    NULL, FIRST_LONG_CODE + (int)id};
        text_append(letters, sizeof letters,
                    (char[]){option->letter, option->value ? ':' : '\0', '\0'});
    }
    OptionId for_reports = OPTION_NONE;
    for (int code; (code = getopt_long(argc, argv, letters, longs, NULL)) != -1;) {
        const OptionId option = option_of(code);
        if (option == OPTION_NONE)
            return refuse(code, argv[optind - 1], error);
        if (!take(options, option, optarg ? optarg : "", error))
            return options_blame(option, error);
        options->given[option] = optarg ? optarg : "";
        if (needs_a_report(option))
            for_reports = option;
    }
    close_requests(options);
    options->scene = argv[optind];
    return check_together(options, for_reports, argc - optind, error);
}

void options_free(Options *options)
{
    free(options->edits);
    free(options->requests);
}
