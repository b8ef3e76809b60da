/* A line on standard error that shows how far a long run has got. */
#ifndef CAROM_RUN_PROGRESS_H
#define CAROM_RUN_PROGRESS_H

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    bool wanted, shown;
    double start, due; /* s of real time */
    double first;      /* the run's time, or the runs finished; above 0 after a checkpoint */
} Progress;

/* It stays silent off a terminal, and where it would be mixed into the rows of a report. */
Progress progress_start(bool rows_on_terminal, double first);

/* `until` is infinite if the end is not known. */
void progress_show(Progress *progress, double time, double until);
void progress_show_runs(Progress *progress, uint64_t finished, uint64_t total);
void progress_show_fit(Progress *progress, double time, double until, unsigned runs);
void progress_clear(Progress *progress);

#endif
