/* Runs a world flat out, with no terminal, and writes its reports. */
#ifndef CAROM_RUN_JOB_H
#define CAROM_RUN_JOB_H

#include "run/checkpoint.h"

typedef struct {
    const ReportKind *kind;
    const char *path; /* NULL for standard output */
} ReportRequest;

typedef struct {
    const ReportRequest *requests;
    size_t count;
    ReportOptions shared; /* each request sets the kind and the format of an image */
    CheckpointOptions checkpoint;
    void (*tell)(const Error *notice); /* what should not wait for the end; it may be empty */
    const char *const *stops;          /* conditions */
    size_t stop_count;
} JobOptions;

/* What a run has to say besides its reports. Any message may be empty. */
typedef struct {
    Error notice, warning;
} JobRemarks;

static inline RunLimits job_limits(const JobOptions *options)
{
    return (RunLimits){options->shared.from, options->shared.until, options->shared.open_ended,
                       options->stops, options->stop_count};
}

/* A report that fails does not keep the others from being written.
 *
 * Takes the world over. Stops early, after a whole row, on a signal, and then saves any checkpoint;
 * the caller looks for the signal. */
bool job_run(const JobOptions *options, const Scene *scene, World *world, JobRemarks *remarks,
             Error *error);

#endif
