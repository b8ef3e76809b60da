/* Saves a run and its unfinished reports, so that the same command can go on from there. */
#ifndef CAROM_RUN_CHECKPOINT_H
#define CAROM_RUN_CHECKPOINT_H

#include "base/output.h"
#include "report/report.h"
#include "run/simulation.h"

#define CHECKPOINT_LOCK_ENDING ".lock"

typedef struct {
    const char *path; /* NULL for none */
    double every;     /* s of real time */
    uint64_t scene_digest, options_digest;
} CheckpointOptions;

/* All that a checkpoint holds. */
typedef struct {
    Simulation simulation;
    size_t count;
    Report **reports;
    Output *outputs; /* one for each report */
    bool finished;   /* the reports are whole, and are only to be put in place */
} RunState;

typedef struct {
    CheckpointOptions options;
    char lock_path[PATH_MAX];
    FILE *lock;
    bool exists;
    Archive archive; /* of the one that was found */
} Checkpoint;

/* Writes the digests, or checks that those it reads are the same. */
bool checkpoint_archive_digests(const CheckpointOptions *options, Archive *archive, Error *error);

/* Keeps other jobs off it, and checks that any that exists is whole and of this job. Close it even
 * if this fails, and only after the engine is freed. */
bool checkpoint_open(Checkpoint *checkpoint, const CheckpointOptions *options, Error *error);
void checkpoint_close(Checkpoint *checkpoint);

/* Takes reports that have just begun, and outputs that have only their names. It opens those and
 * cuts them back; one that is already in place stays closed. On failure no file is changed. */
bool checkpoint_load(Checkpoint *checkpoint, RunState *state, Error *notice, Error *error);

/* On failure the one before is untouched. */
bool checkpoint_save(Checkpoint *checkpoint, RunState *state, Error *error);

bool checkpoint_remove(Checkpoint *checkpoint, Error *error);

#endif
