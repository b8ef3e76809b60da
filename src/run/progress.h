/* A line on standard error that shows how far a long run has got. */
#ifndef CAROM_RUN_PROGRESS_H
#define CAROM_RUN_PROGRESS_H

#include <stdbool.h>

typedef struct {
    bool wanted, shown;
    double start, due; /* s of real time */
    double first_time; /* s of the run's own; after 0 if it goes on from a checkpoint */
} Progress;

/* It stays silent off a terminal, and where it would be mixed into the rows of a report. */
Progress progress_start(bool rows_on_terminal, double time);
void progress_show(Progress *progress, double time, double until);
void progress_clear(Progress *progress);

#endif
