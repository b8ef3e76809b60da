/* After its first line a checkpoint is an archive of: the version, the two digests, whether the run
 * has finished, each report's extent and progress, the meter and triggers, and the engine. To
 * change any of these, raise the version, and go on reading the old ones. */
#include "run/checkpoint.h"

#include "base/lock.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define FIRST_LINE "carom checkpoint\n"
#define TO_START_AGAIN "to start again, remove %s"

enum { TAIL_BYTES = 4096 };

/* How much of a report was written. Its last bytes tell it from another file of that length. */
typedef struct {
    uint64_t length, tail_checksum;
} Extent;

/* False if the file is shorter. */
static bool measure_extent(FILE *file, uint64_t length, Extent *extent)
{
    char tail[TAIL_BYTES];
    const size_t size = length < TAIL_BYTES ? length : TAIL_BYTES;
    if (pread(fileno(file), tail, size, (off_t)(length - size)) != (ssize_t)size)
        return false;
    *extent = (Extent){length, checksum_with(EMPTY_CHECKSUM, tail, size)};
    return true;
}

static bool has_extent(FILE *file, Extent extent)
{
    Extent found;
    return measure_extent(file, extent.length, &found) &&
           found.tail_checksum == extent.tail_checksum;
}

static void archive_report(Report *report, Extent *extent, Archive *archive)
{
    extent->length = archive_whole(archive, extent->length, INT64_MAX);
    extent->tail_checksum = archive_whole(archive, extent->tail_checksum, UINT64_MAX);
    report_archive(report, archive);
}

static bool refuse_damaged(const char *path, Error *error)
{
    return error_set(error, "the checkpoint %s is damaged; " TO_START_AGAIN, path, "it");
}

bool checkpoint_archive_digests(const CheckpointOptions *options, Archive *archive, Error *error)
{
    const char *path = options->path;
    if (archive_whole(archive, options->scene_digest, UINT64_MAX) != options->scene_digest)
        return error_set(
            error,
            "the checkpoint %s is of another scene, or its file has changed; " TO_START_AGAIN, path,
            "the checkpoint");
    if (archive_whole(archive, options->options_digest, UINT64_MAX) != options->options_digest)
        return error_set(error,
                         "the checkpoint %s is of a run with other options; give the same ones, "
                         "or " TO_START_AGAIN,
                         path, "it");
    return true;
}

static bool check_heading(Checkpoint *checkpoint, Error *error)
{
    const char *path = checkpoint->options.path;
    Archive *archive = &checkpoint->archive;
    const bool sealed = archive_is_sealed(archive->file);
    char line[sizeof FIRST_LINE] = "";
    if (ferror(archive->file) || fseek(archive->file, 0, SEEK_SET) != 0)
        return error_set(error, "cannot read %s: %s", path, strerror(errno));
    archive_bytes(archive, line, strlen(FIRST_LINE));
    if (strcmp(line, FIRST_LINE) != 0)
        return error_set(error, "%s is not a checkpoint; remove it, or choose another name", path);
    if (!sealed)
        return refuse_damaged(path, error);
    archive->version = archive_whole(archive, 0, UINT64_MAX);
    if (archive->version > ARCHIVE_VERSION)
        return error_set(error, "the checkpoint %s needs a later release of carom", path);
    return checkpoint_archive_digests(&checkpoint->options, archive, error);
}

bool checkpoint_open(Checkpoint *checkpoint, const CheckpointOptions *options, Error *error)
{
    const char *path = options->path;
    *checkpoint = (Checkpoint){.options = *options};
    errno = ENAMETOOLONG;
    if (snprintf(checkpoint->lock_path, PATH_MAX, "%s" CHECKPOINT_LOCK_ENDING, path) < PATH_MAX)
        checkpoint->lock = lock_open(checkpoint->lock_path, true);
    if (!checkpoint->lock)
        return errno == EWOULDBLOCK
                   ? error_set(error, "another job is using the checkpoint %s", path)
                   : error_set(error, "cannot write %s: %s", path, strerror(errno));
    checkpoint->archive = archive_open(fopen(path, "rb"), true);
    checkpoint->exists = checkpoint->archive.file != NULL;
    if (!checkpoint->exists)
        return errno == ENOENT || error_set(error, "cannot read %s: %s", path, strerror(errno));
    return check_heading(checkpoint, error);
}

static void unlock(Checkpoint *checkpoint)
{
    if (checkpoint->lock) {
        unlink(checkpoint->lock_path);
        fclose(checkpoint->lock);
    }
    checkpoint->lock = NULL;
}

/* While it is open, NFS would keep a hidden copy of it after it is replaced. */
static void stop_reading(Checkpoint *checkpoint)
{
    if (checkpoint->archive.file)
        fclose(checkpoint->archive.file);
    checkpoint->archive.file = NULL;
}

void checkpoint_close(Checkpoint *checkpoint)
{
    stop_reading(checkpoint);
    archive_free(&checkpoint->archive);
    unlock(checkpoint);
}

static bool is_in_place(const Output *output, Extent extent)
{
    FILE *file = fopen(output->name, "rb");
    const bool whole = file && has_extent(file, extent);
    if (file)
        fclose(file);
    return whole;
}

static bool reopen(const char *path, Output *output, Extent extent, bool finished, Error *error)
{
    if (output_open_lasting(output, output->name, false, error))
        return has_extent(output->stream, extent) ||
               error_set(error,
                         "%s has been cut short or changed since the checkpoint; " TO_START_AGAIN,
                         output->draft, path);
    if (output->failure != ENOENT)
        return false;
    output->failure = 0;
    return (finished && is_in_place(output, extent)) ||
           error_set(error, "%s is missing, and the checkpoint needs it; " TO_START_AGAIN,
                     output->draft, path);
}

bool checkpoint_load(Checkpoint *checkpoint, RunState *state, Error *notice, Error *error)
{
    const char *path = checkpoint->options.path;
    Archive *archive = &checkpoint->archive;
    Extent *extents = archive_reserve(archive, state->count * sizeof *extents);
    state->finished = archive_whole(archive, 0, true);
    for (size_t i = 0; i < state->count; i++)
        archive_report(state->reports[i], &extents[i], archive);
    simulation_archive(&state->simulation, archive);
    const Loaded loaded =
        archive->failed ? LOADED_NOTHING : engine_load(&state->simulation.engine, archive);
    stop_reading(checkpoint);
    if (loaded == LOADED_NOTHING)
        return refuse_damaged(path, error);
    simulation_resume(&state->simulation);
    for (size_t i = 0; i < state->count; i++)
        if (!reopen(path, &state->outputs[i], extents[i], state->finished, error))
            return false;
    for (size_t i = 0; i < state->count; i++) {
        Output *output = &state->outputs[i];
        if (output->stream && !output_cut(output, (off_t)extents[i].length, error))
            return false;
        state->reports[i]->out = output->stream;
    }
    if (loaded == LOADED_AFRESH && !state->finished)
        error_set(notice,
                  "another build of carom wrote %s, so from t=%g round-off will differ from that "
                  "of an unbroken run",
                  path, engine_time(&state->simulation.engine));
    return true;
}

static bool write_state(const CheckpointOptions *options, RunState *state, FILE *file, Error *error)
{
    Archive archive = archive_open(file, false);
    char line[] = FIRST_LINE;
    archive_bytes(&archive, line, strlen(line));
    archive_whole(&archive, ARCHIVE_VERSION, UINT64_MAX);
    archive_whole(&archive, options->scene_digest, UINT64_MAX);
    archive_whole(&archive, options->options_digest, UINT64_MAX);
    archive_whole(&archive, state->finished, true);
    for (size_t i = 0; i < state->count; i++) {
        const Output *output = &state->outputs[i];
        Extent extent;
        if (!measure_extent(output->stream, (uint64_t)ftello(output->stream), &extent))
            return error_set(error, "%s has been cut short while it was being written",
                             output->draft);
        archive_report(state->reports[i], &extent, &archive);
    }
    simulation_archive(&state->simulation, &archive);
    engine_save(&state->simulation.engine, &archive);
    archive_seal(&archive);
    archive_free(&archive);
    return true;
}

bool checkpoint_save(Checkpoint *checkpoint, RunState *state, Error *error)
{
    for (size_t i = 0; i < state->count; i++)
        if (!output_sync(&state->outputs[i], error))
            return false;
    Output output;
    const bool saved = output_open_lasting(&output, checkpoint->options.path, true, error) &&
                       write_state(&checkpoint->options, state, output.stream, error) &&
                       output_sync(&output, error) && output_commit(&output, error);
    output_abandon(&output);
    checkpoint->exists |= saved;
    return saved;
}

/* The checkpoint goes last, so that a job killed here finds it and need not run again. */
bool checkpoint_remove(Checkpoint *checkpoint, Error *error)
{
    const char *path = checkpoint->options.path;
    char *target = realpath(path, NULL);
    unlock(checkpoint);
    const bool removed = (target && unlink(target) == 0) || errno == ENOENT ||
                         error_set(error, "cannot remove %s: %s", path, strerror(errno));
    free(target);
    return removed;
}
