#include "cli/options.h"

#include "base/memory.h"
#include "base/text.h"
#include "render/theme.h"

#include <float.h>
#include <getopt.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { FIRST_LONG_CODE = 256, MOST_FPS = 1000, HELP_INDENT = 26 };

const Option option_table[OPTION_NONE] = {
    [OPTION_RESTITUTION] = {"restitution", 'e', 0, "E", "from 0 (no rebound) to 1 (elastic)",
                            "The world", .prefix = "restitution="},
    [OPTION_GRAVITY] = {"gravity", 'g', 0, "G", "the pull downwards, such as 9.8",
                        .prefix = "gravity="},
    [OPTION_SEED] = {"seed", 0, 0, "N", "for every random draw", .prefix = "seed="},
    [OPTION_COUNT] = {"count", 'n', 0, "N", "the number of balls in each fill",
                      .prefix = "fill.count="},
    [OPTION_SET] = {"set", 's', 0, "KEY=VALUE", "any key of the world, fill.KEY or ball2.KEY",
                    .prefix = ""},
    [OPTION_BALL] = {"ball", 0, 0, "KEYS", .meaning = "add a ball, such as 'mass=2 x=1 vx=3'"},
    [OPTION_PAUSED] = {"paused", 'p', USES_TERMINAL, NULL, "start paused", .heading = "The screen"},
    [OPTION_SPEED] = {"speed", 0, USES_SPEED, "X", .meaning = "playback speed, from 1/64 to 64"},
    [OPTION_FPS] = {"fps", 0, USES_TERMINAL, "N", .meaning = "at most N frames a second (60)"},
    [OPTION_GLYPHS] = {"glyphs", 0, USES_CELLS, "SET", .meaning = "auto, quad, half or ascii"},
    [OPTION_COLOR] = {"color", 0, USES_TERMINAL, "WHEN", .meaning = "auto or never"},
    [OPTION_THEME] = {"theme", 0, USES_IMAGE, "NAME", .meaning = "dark, light or terminal"},
    [OPTION_NO_MOUSE] = {"no-mouse", 0, USES_TERMINAL, NULL,
                         .meaning = "leave the mouse to the terminal"},
    [OPTION_DIGITS] = {"digits", 0, USES_DIGITS, "N",
                       "significant digits in reports and on the card", .heading = "Numbers"},
    [OPTION_CENTRE_FRAME] = {"centre-frame", 0, USES_CENTRE_FRAME, NULL,
                             .meaning = "show motion about the centre of mass"},
    [OPTION_REPORT] = {"report", 'r', 0, "KIND", "run flat out and print one of:",
                       .heading = "Reports, which need no terminal"},
    [OPTION_UNTIL] = {"until", 't', 0, "T", .meaning = "end at this time (10)"},
    [OPTION_FROM] = {"from", 0, USES_FROM, "T",
                     .meaning = "start logs and averages at this time (0)"},
    [OPTION_EVERY] = {"every", 0, USES_EVERY, "DT",
                      .meaning = "the time between samples (one step)"},
    [OPTION_PLOT] = {"plot", 0, USES_PLOT, "A,B",
                     .meaning = "what to plot, such as px,ball1.vx (the energies)"},
    [OPTION_SIZE] = {"size", 0, USES_CELLS, "COLSxROWS", .meaning = "the size of a frame (80x24)"},
    [OPTION_PIXELS] = {"pixels", 0, USES_IMAGE, "WxH", .meaning = "the size of an image (960x540)"},
    [OPTION_OUTPUT] = {"output", 'o', 0, "FILE",
                       .meaning = "write to FILE; repeat -r KIND -o FILE for more"},
    [OPTION_CHECKPOINT] = {"checkpoint", 0, 0, "FILE",
                           .meaning = "save the run there, and go on from it"},
    [OPTION_CHECKPOINT_EVERY] = {"checkpoint-every", 0, 0, "SECONDS",
                                 .meaning = "the real time between saves (60)"},
    [OPTION_LIST] = {"list", 'l', 0, NULL, "list the built-in scenes", .heading = "About carom"},
    [OPTION_HELP] = {"help", 'h', 0, NULL, .meaning = "show this help"},
    [OPTION_VERSION] = {"version", 'V', 0, NULL, .meaning = "show the version"},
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
    const char *names[16] = {0};
    for (size_t i = 0; report_kinds[i].name; i++)
        names[i] = report_kinds[i].name;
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
        if (option > OPTION_REPORT && option < OPTION_LIST && option != OPTION_PIXELS)
            for_reports = option;
    }
    close_requests(options);
    options->scene = argv[optind];
    return check_together(options, for_reports, argc - optind, error);
}

static unsigned uses_of(const Options *options)
{
    unsigned uses = 0;
    for (size_t i = 0; i < options->request_count; i++)
        uses |= options->requests[i].kind->uses;
    return uses;
}

Error options_warning(const Options *options)
{
    const unsigned uses = uses_of(options);
    char ignored[256] = "";
    for (OptionId id = OPTION_RESTITUTION; id < OPTION_NONE; id++) {
        if (options->given[id] && (option_table[id].use & ~uses)) {
            text_append(ignored, sizeof ignored, *ignored ? ", --" : "--");
            text_append(ignored, sizeof ignored, option_table[id].name);
        }
    }
    Error warning = {0};
    if (*ignored && options->request_count == 1)
        error_set(&warning, "the %s report ignores %s", options->requests->kind->name, ignored);
    else if (*ignored)
        error_set(&warning, "these reports ignore %s", ignored);
    return warning;
}

Error options_name_warning(const ReportRequest *request)
{
    Error warning = {0};
    if (!request->kind->formats && request->path && image_format_of(request->path) != IMAGE_NONE)
        error_set(&warning,
                  "the %s report writes text, whatever the name of the file; for an image, use "
                  "--report picture, plot or movie",
                  request->kind->name);
    return warning;
}

static uint64_t digest_with(uint64_t digest, OptionId option, const char *value)
{
    const char *name = option_table[option].name;
    return checksum_with(checksum_with(digest, name, strlen(name) + 1), value, strlen(value) + 1);
}

uint64_t options_digest(const Options *options)
{
    uint64_t digest = EMPTY_CHECKSUM;
    for (size_t i = 0; i < options->edit_count; i++)
        digest = digest_with(digest, options->edits[i].option, options->edits[i].value);
    for (size_t i = 0; i < options->request_count; i++)
        digest = digest_with(digest, OPTION_REPORT, options->requests[i].kind->name);
    const unsigned uses = uses_of(options);
    /* A sum, so that the order of the table does not count. */
    for (OptionId id = OPTION_RESTITUTION; id < OPTION_NONE; id++)
        if (options->given[id] && (id == OPTION_UNTIL || option_table[id].use & uses))
            digest += digest_with(EMPTY_CHECKSUM, id, options->given[id]);
    return digest;
}

void options_free(Options *options)
{
    free(options->edits);
    free(options->requests);
}

void options_print_help(FILE *out)
{
    fputs("Usage: carom [OPTION]... [SCENE]\n"
          "A collision lab for the terminal. SCENE is a built-in name, a scene file, a CSV\n"
          "table of balls, a particle file, or - for standard input.\n",
          out);
    for (OptionId id = OPTION_RESTITUTION; id < OPTION_NONE; id++) {
        const Option *option = &option_table[id];
        if (option->heading)
            fprintf(out, "\n%s:\n", option->heading);
        const int width = fprintf(out, "  %s --%s %s",
                                  option->letter ? (char[]){'-', option->letter, ',', '\0'} : "   ",
                                  option->name, option->value ? option->value : "");
        if (width >= HELP_INDENT)
            fputc('\n', out);
        fprintf(out, "%*s%s\n", width < HELP_INDENT ? HELP_INDENT - width : HELP_INDENT, "",
                option->meaning);
        for (const ReportKind *kind = report_kinds; id == OPTION_REPORT && kind->name; kind++)
            fprintf(out, "%*s%-*s%s\n", HELP_INDENT / 2, "", HELP_INDENT / 2, kind->name,
                    kind->meaning);
    }
    fputs("\nOn the screen, ? lists the keys. The manual is carom(1).\n", out);
}
