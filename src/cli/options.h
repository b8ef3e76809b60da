/* The command line. One table drives both the parsing and --help. */
#ifndef CAROM_CLI_OPTIONS_H
#define CAROM_CLI_OPTIONS_H

#include "report/job.h"
#include "tui/options.h"

typedef enum {
    OPTION_RESTITUTION,
    OPTION_GRAVITY,
    OPTION_SEED,
    OPTION_COUNT,
    OPTION_SET,
    OPTION_BALL,
    OPTION_PAUSED,
    OPTION_SPEED,
    OPTION_FPS,
    OPTION_GLYPHS,
    OPTION_COLOR,
    OPTION_THEME,
    OPTION_NO_MOUSE,
    OPTION_DIGITS,
    OPTION_CENTRE_FRAME,
    OPTION_REPORT,
    OPTION_UNTIL,
    OPTION_FROM,
    OPTION_EVERY,
    OPTION_PLOT,
    OPTION_SIZE,
    OPTION_PIXELS,
    OPTION_OUTPUT,
    OPTION_CHECKPOINT,
    OPTION_CHECKPOINT_EVERY,
    OPTION_LIST,
    OPTION_HELP,
    OPTION_VERSION,
    OPTION_NONE,
} OptionId;

typedef struct {
    const char *name;
    char letter;
    unsigned use;      /* the ReportUse of the reports that heed it; 0 if all do */
    const char *value; /* its name in the help; NULL if the option takes none */
    const char *meaning;
    const char *heading; /* starts a group in the help */
    const char *prefix;  /* the option is short for --set, with this before its value */
} Option;

extern const Option option_table[OPTION_NONE];

/* An option that changes the scene, kept until there is a scene to change. */
typedef struct {
    OptionId option;
    const char *value;
} SceneEdit;

typedef struct {
    OptionId query;          /* --list, --help or --version; else OPTION_NONE */
    const char *scene;       /* NULL if none was named */
    ReportRequest *requests; /* none for the screen */
    size_t request_count;
    const char *given[OPTION_NONE]; /* the last value of each; NULL if it was not given */
    SceneEdit *edits;
    size_t edit_count;
    TuiOptions tui;
    ReportOptions report; /* what the requests share */
    CheckpointOptions checkpoint;
} Options;

/* Free the options even if this fails. */
bool options_parse(Options *options, int argc, char **argv, Error *error);
void options_free(Options *options);
void options_print_help(FILE *out);

/* Names the options that every report ignores; an empty message if there are none. */
Error options_warning(const Options *options);

/* Says that text is going into a file named as an image; or an empty message. */
Error options_name_warning(const ReportRequest *request);

/* Of those that shape the reports, as they were typed. Checkpoints keep it, so for the same command
 * it must never change. */
uint64_t options_digest(const Options *options);

/* Marks a failure as wrong usage, and names the option. */
bool options_blame(OptionId option, Error *error);

#endif
