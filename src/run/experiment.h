/* One question put to a scene many times, each with some keys changed. Sweeps, --solve and --fit
 * are made of these runs. */
#ifndef CAROM_RUN_EXPERIMENT_H
#define CAROM_RUN_EXPERIMENT_H

#include "run/simulation.h"

/* Each is KEY=VALUE, as for --set. */
typedef struct {
    const char *const *items;
    size_t count;
} Edits;

/* Is called at time 0, and then at each time that it returns, until the run ends. */
typedef double Observer(void *context, Engine *engine);

typedef struct {
    const Scene *scene; /* before any edit */
    Edits edits;        /* that all runs share */
    RunLimits limits;
    /* Of the quantities to be read at the end. One that a run does not have is NaN. */
    const char *const *names;
    size_t name_count;
    Observer *observer; /* may be NULL */
    void *context;
} Experiment;

/* What sets one run apart. */
typedef struct {
    Edits edits;
    uint64_t seed_offset;
} Variant;

/* On failure, `culprit` is the index of the edit at fault. */
bool edits_apply(Edits edits, Scene *scene, size_t *culprit, Error *error);

/* Makes a scene that borrows from the experiment's. Free it even if this fails. */
bool experiment_edit(const Experiment *experiment, Variant variant, Scene *scene, Error *error);
void experiment_free_scene(Scene *scene);

/* Runs it, and gives a value for each name: all NaN if it fails, as it does on a signal. After a
 * good run, `error` holds any warning about it. */
bool simulate(const Experiment *experiment, Variant variant, double *values, Error *error);

#endif
