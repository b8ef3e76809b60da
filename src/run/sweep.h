/* Makes the runs of a sweep on several cores, and writes its reports. */
#ifndef CAROM_RUN_SWEEP_H
#define CAROM_RUN_SWEEP_H

#include "run/job.h"
#include "run/sweep_plan.h"

/* The job's reports are `sweep` and `plot`. It fails if any run does, but only after writing them.
 * It stops early on a signal, which the caller looks for. */
bool sweep_run(const JobOptions *job, const Experiment *experiment, const SweepOptions *options,
               Error *error);

#endif
