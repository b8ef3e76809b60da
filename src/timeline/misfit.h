/* How far a model is from the measured tracks, at the times of their samples. */
#ifndef CAROM_TIMELINE_MISFIT_H
#define CAROM_TIMELINE_MISFIT_H

#include "physics/run.h"
#include "scene/measurements.h"

#define ANY_WORK (UINT64_MAX / 2)

typedef struct {
    const Measurements *measured;
    const TrackSample *samples; /* some or all of those, in order */
    size_t count;
    Work most_work;
} Comparison;

/* Runs a copy of the world from time 0, and gives for each sample the measured position less the
 * model's: NaN for what was not measured, and 0 before its ball is there. A ball that is gone
 * counts where it was last seen. It fails as a run does, on a signal, and when it has done
 * `most_work`. Unless `work` is NULL, it gets what was done. */
bool misfit_residuals(const World *start, Comparison comparison, Vec2 *residuals, Work *work,
                      Error *error);

/* Of all the samples. If there are none, or the run fails, `residuals` is NULL and `rms` NaN. */
typedef struct {
    Vec2 *residuals; /* the caller's to free */
    double rms;      /* m */
} Misfit;

Misfit misfit_of(const World *start, const Measurements *measured, Work most_work);

#endif
