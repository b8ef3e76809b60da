/* Reads the command line. */
#ifndef CAROM_CLI_OPTIONS_H
#define CAROM_CLI_OPTIONS_H

#include "cli/option_table.h"
#include "run/sweep.h"
#include "tui/options.h"

/* An option that changes the scene, kept until there is a scene to change. */
typedef struct {
    OptionId option;
    const char *value;
} SceneEdit;

typedef struct {
    OptionId query;          /* --list, --help or --version; else OPTION_NONE */
    const char *scene;       /* NULL if none was named */
    const char *data;        /* the tracks to go with it, or NULL */
    ReportRequest *requests; /* none for the screen */
    size_t request_count;
    const char *given[OPTION_NONE]; /* the last value of each; NULL if it was not given */
    SceneEdit *edits;
    size_t edit_count;
    TuiOptions tui;
    ReportOptions report; /* what the requests share */
    CheckpointOptions checkpoint;
    const char **stops, **varied; /* the values of --stop and --vary */
    size_t stop_count;
    SweepOptions sweep;
} Options;

/* Free the options even if this fails. */
bool options_parse(Options *options, int argc, char **argv, Error *error);
void options_free(Options *options);

/* Whether its reports are made from many runs. */
bool options_sweep(const Options *options);

/* With measured tracks, --until defaults to their end. Then checks --from against it. */
bool options_settle_end(Options *options, const Measurements *measured, Error *error);

/* Marks a failure as wrong usage, and names the option. */
bool options_blame(OptionId option, Error *error);

#endif
