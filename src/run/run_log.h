/* The checkpoint of a sweep: each run is added as it finishes, so a kill loses none. */
#ifndef CAROM_RUN_RUN_LOG_H
#define CAROM_RUN_RUN_LOG_H

#include "run/checkpoint.h"

/* What one run gave. */
typedef struct {
    bool failed;
    Error remark; /* why it failed, or a warning; it may be empty */
    double values[];
} Outcome;

typedef struct {
    CheckpointOptions options;
    FILE *file;
    size_t value_count;
    double synced; /* s of real time */
} RunLog;

/* Keeps other jobs off it, and checks that any that exists is of this job. */
bool run_log_open(RunLog *log, const CheckpointOptions *options, size_t value_count, Error *error);

/* Gives the saved runs in the order in which they finished. Read them all before adding any. */
bool run_log_read(RunLog *log, uint64_t *number, Outcome *outcome);

bool run_log_add(RunLog *log, uint64_t number, Outcome *outcome, Error *error);

/* It is removed if the sweep is `done`. One that was never opened is left alone. */
void run_log_close(RunLog *log, bool done);

#endif
