/* The options. One table drives both the parsing and --help. */
#ifndef CAROM_CLI_OPTION_TABLE_H
#define CAROM_CLI_OPTION_TABLE_H

#include <stdio.h>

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
    OPTION_ARROWS,
    OPTION_COLOR,
    OPTION_THEME,
    OPTION_NO_MOUSE,
    OPTION_DIGITS,
    OPTION_CENTRE_FRAME,
    OPTION_SHOW,
    OPTION_STOP,
    OPTION_SOLVE,
    OPTION_FOR,
    OPTION_DATA,
    OPTION_FIT,
    OPTION_REPORT,
    OPTION_UNTIL,
    OPTION_FROM,
    OPTION_EVERY,
    OPTION_OUTPUT,
    OPTION_PLOT,
    OPTION_AGAINST,
    OPTION_ALONG,
    OPTION_OF,
    OPTION_BINS,
    OPTION_SIZE,
    OPTION_PIXELS,
    OPTION_VARY,
    OPTION_REPEAT,
    OPTION_JOBS,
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

void option_table_print_help(FILE *out);

#endif
