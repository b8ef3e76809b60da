/* After its first line come the version and the digests, and then the runs. Each has a checksum of
 * its own, so a last one that was cut short is dropped. To change these, raise the version. */
#include "run/run_log.h"

#include "base/clock.h"
#include "base/lock.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

#define FIRST_LINE "carom sweep checkpoint\n"

enum { FORMAT_VERSION = 1 };

static bool cannot_write(const RunLog *log, Error *error)
{
    return error_set(error, "cannot write %s: %s", log->options.path, strerror(errno));
}

static bool archive_heading(const RunLog *log, Archive *archive, Error *error)
{
    const CheckpointOptions *options = &log->options;
    char line[] = FIRST_LINE;
    archive_bytes(archive, line, strlen(FIRST_LINE));
    if (strcmp(line, FIRST_LINE) != 0)
        return error_set(error,
                         "%s is not the checkpoint of a sweep; remove it, or choose another name",
                         options->path);
    if (archive_whole(archive, FORMAT_VERSION, UINT64_MAX) > FORMAT_VERSION)
        return error_set(error, "the checkpoint %s needs a later release of carom", options->path);
    if (!checkpoint_archive_digests(options, archive, error))
        return false;
    return archive_whole(archive, log->value_count, UINT64_MAX) == log->value_count ||
           error_set(error, "the checkpoint %s has other columns; to start again, remove it",
                     options->path);
}

bool run_log_open(RunLog *log, const CheckpointOptions *options, size_t value_count, Error *error)
{
    *log = (RunLog){*options, lock_open(options->path, true), value_count, clock_now()};
    if (!log->file)
        return errno == EWOULDBLOCK
                   ? error_set(error, "another job is using the checkpoint %s", options->path)
                   : cannot_write(log, error);
    const bool exists = fgetc(log->file) != EOF;
    rewind(log->file);
    Archive archive = archive_open(log->file, exists);
    return archive_heading(log, &archive, error) &&
           (exists || fflush(log->file) == 0 || cannot_write(log, error));
}

/* Of the bytes that were read from `start` on. */
static uint64_t checksum_since(FILE *file, off_t start)
{
    const off_t end = ftello(file);
    uint64_t checksum = EMPTY_CHECKSUM;
    fseeko(file, start, SEEK_SET);
    for (off_t at = start; at < end; at++)
        checksum = checksum_with(checksum, &(unsigned char){(unsigned char)fgetc(file)}, 1);
    return checksum;
}

static bool archive_run(const RunLog *log, bool reading, uint64_t *number, Outcome *outcome)
{
    Archive archive = archive_open(log->file, reading);
    const off_t start = ftello(log->file);
    const char *remark = outcome->remark.message;
    *number = archive_whole(&archive, *number, UINT64_MAX);
    outcome->failed = archive_whole(&archive, outcome->failed, true);
    archive_text(&archive, &remark);
    if (reading)
        error_set(&outcome->remark, "%s", remark);
    for (size_t i = 0; i < log->value_count; i++)
        archive_real(&archive, &outcome->values[i]);
    const uint64_t checksum = reading ? checksum_since(log->file, start) : archive.checksum;
    const bool whole = archive_whole(&archive, checksum, UINT64_MAX) == checksum && !archive.failed;
    archive_free(&archive);
    return whole;
}

bool run_log_read(RunLog *log, uint64_t *number, Outcome *outcome)
{
    const off_t start = ftello(log->file);
    if (archive_run(log, true, number, outcome))
        return true;
    /* Whatever is left is written over, or fails its checksum again. */
    if (ftruncate(fileno(log->file), start) != 0)
        clearerr(log->file);
    fseeko(log->file, start, SEEK_SET);
    return false;
}

bool run_log_add(RunLog *log, uint64_t number, Outcome *outcome, Error *error)
{
    archive_run(log, false, &number, outcome);
    if (fflush(log->file) != 0 || ferror(log->file))
        return cannot_write(log, error);
    if (clock_now() - log->synced < log->options.every)
        return true;
    log->synced = clock_now();
    return fsync(fileno(log->file)) == 0 || cannot_write(log, error);
}

void run_log_close(RunLog *log, bool done)
{
    if (!log->file)
        return;
    if (done)
        unlink(log->options.path);
    else
        fsync(fileno(log->file));
    fclose(log->file);
    log->file = NULL;
}
