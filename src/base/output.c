#include "base/output.h"

#include "base/lock.h"
#include "base/scalar.h"

#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { MOST_LINKS = 40 };

/* The outputs that have a draft, for a signal handler to reach. */
static Output *volatile drafts;

void output_remove_drafts(void)
{
    for (const Output *output = drafts; output; output = output->older)
        unlink(output->draft);
}

void output_disown_drafts(void)
{
    drafts = NULL;
}

static void remember_draft(Output *output)
{
    static bool registered;
    if (!registered)
        registered = atexit(output_remove_drafts) == 0;
    output->older = drafts;
    drafts = output;
}

static void forget_draft(Output *output)
{
    Output *volatile *link = &drafts;
    while (*link && *link != output)
        link = &(*link)->older;
    if (*link)
        *link = output->older;
    *output->draft = '\0';
}

static bool cannot_write(const Output *output, Error *error)
{
    return error_set(error, "cannot write %s: %s", output->name, strerror(errno));
}

static mode_t new_file_mode(void)
{
    const mode_t mask = umask(0);
    umask(mask);
    return 0666 & ~mask;
}

/* Not realpath, which fails on a link to a file that is yet to be made. */
static bool find_target(Output *output)
{
    char *target = output->target;
    const char *next = output->name;
    char link[PATH_MAX];
    for (int links = 0; links < MOST_LINKS; links++) {
        const char *slash = strrchr(target, '/');
        const size_t folder = *next == '/' || !slash ? 0 : (size_t)(slash + 1 - target);
        if ((size_t)snprintf(target + folder, PATH_MAX - folder, "%s", next) >= PATH_MAX - folder) {
            errno = ENAMETOOLONG;
            return false;
        }
        const ssize_t length = readlink(target, link, sizeof link - 1);
        if (length < 0)
            return true;
        link[length] = '\0';
        next = link;
    }
    errno = ELOOP;
    return false;
}

/* Only root can keep the owner, and only a member the group. */
static bool keep_owners(int descriptor, const struct stat *old)
{
    return fchown(descriptor, old->st_uid, old->st_gid) == 0 ||
           fchown(descriptor, (uid_t)-1, old->st_gid) == 0;
}

/* `old` is the file that it will replace, or NULL. */
static void take_permissions(int descriptor, const struct stat *old)
{
    mode_t mode = old ? old->st_mode & 0777 : new_file_mode();
    if (old && !keep_owners(descriptor, old)) /* another group gets what everyone had */
        mode = (mode & 0707) | (mode & 07) << 3;
    fchmod(descriptor, mode);
}

static FILE *open_draft(Output *output, const struct stat *old)
{
    if (!find_target(output))
        return NULL;
    snprintf(output->draft, sizeof output->draft, "%s.XXXXXX", output->target);
    const int descriptor = mkstemp(output->draft);
    if (descriptor < 0)
        return NULL;
    take_permissions(descriptor, old);
    FILE *stream = fdopen(descriptor, "w");
    if (stream) {
        remember_draft(output);
    } else {
        close(descriptor);
        unlink(output->draft);
    }
    return stream;
}

/* Such as /dev/stdout: the file behind it is someone else's, and is only added to. */
static bool names_open_file(const char *path)
{
    static const char *const starts[] = {"/dev/std", "/dev/fd/", "/proc/"};
    for (size_t i = 0; i < COUNT_OF(starts); i++)
        if (strncmp(path, starts[i], strlen(starts[i])) == 0)
            return true;
    return false;
}

bool output_open(Output *output, const char *path, Error *error)
{
    *output = (Output){.stream = stdout, .name = path ? path : "standard output"};
    if (!path || strcmp(path, "/dev/stdout") == 0)
        return true;
    struct stat old;
    if (stat(path, &old) != 0)
        output->stream = errno == ENOENT ? open_draft(output, NULL) : NULL;
    else if (!S_ISREG(old.st_mode) || names_open_file(path))
        output->stream = fopen(path, "a");
    else /* rename would get round a read-only file */
        output->stream = access(path, W_OK) == 0 ? open_draft(output, &old) : NULL;
    return output->stream || cannot_write(output, error);
}

bool output_has_draft(const char *path)
{
    struct stat status;
    return path && !names_open_file(path) && (stat(path, &status) != 0 || S_ISREG(status.st_mode));
}

/* So that a new name outlasts a power cut. Some file systems cannot, and need not. */
static void sync_folder(const Output *output)
{
    char path[PATH_MAX];
    memcpy(path, output->target, sizeof path);
    const int folder = open(dirname(path), O_RDONLY | O_CLOEXEC);
    if (folder >= 0) {
        fsync(folder);
        close(folder);
    }
}

bool output_open_lasting(Output *output, const char *path, bool afresh, Error *error)
{
    *output = (Output){.name = path, .lasting = true};
    struct stat old;
    const bool replaces = stat(path, &old) == 0;
    if ((replaces && access(path, W_OK) != 0) || !find_target(output))
        return cannot_write(output, error);
    snprintf(output->draft, sizeof output->draft, "%s" LASTING_DRAFT_ENDING, output->target);
    output->stream = lock_open(output->draft, afresh);
    if (!output->stream) {
        output->failure = errno;
        return errno == EWOULDBLOCK ? error_set(error, "another job is writing %s", path)
                                    : cannot_write(output, error);
    }
    if (!afresh)
        return true;
    take_permissions(fileno(output->stream), replaces ? &old : NULL);
    sync_folder(output);
    return output_cut(output, 0, error);
}

bool output_cut(Output *output, off_t length, Error *error)
{
    return (ftruncate(fileno(output->stream), length) == 0 &&
            fseeko(output->stream, length, SEEK_SET) == 0) ||
           cannot_write(output, error);
}

/* The file, or else its folder and its name there. */
typedef struct {
    struct stat status;
    char name[PATH_MAX];
} Place;

static bool find_place(const char *path, Place *place)
{
    *place->name = '\0';
    if ((path ? stat(path, &place->status) : fstat(STDOUT_FILENO, &place->status)) == 0)
        return true;
    Output output = {.name = path};
    if (!path || !find_target(&output))
        return false;
    snprintf(place->name, sizeof place->name, "%s", basename(output.target));
    return stat(dirname(output.target), &place->status) == 0;
}

bool output_is_same(const char *path, const char *other)
{
    if (path && other ? strcmp(path, other) == 0 : path == other)
        return true;
    Place a;
    Place b;
    return find_place(path, &a) && find_place(other, &b) && !S_ISCHR(a.status.st_mode) &&
           a.status.st_dev == b.status.st_dev && a.status.st_ino == b.status.st_ino &&
           strcmp(a.name, b.name) == 0;
}

void output_note_failure(Output *output)
{
    if (!output->failure && ferror(output->stream))
        output->failure = errno ? errno : EIO;
}

void output_flush(Output *output)
{
    output_note_failure(output);
    fflush(output->stream);
    output_note_failure(output);
}

bool output_check(const Output *output, Error *error)
{
    return !output->failure || output->failure == EPIPE ||
           error_set(error, "cannot write %s: %s", output->name, strerror(output->failure));
}

bool output_sync(Output *output, Error *error)
{
    output_flush(output);
    if (!output->failure && *output->draft && fsync(fileno(output->stream)) != 0)
        output->failure = errno;
    return output_check(output, error);
}

bool output_commit(Output *output, Error *error)
{
    bool whole = output_sync(output, error);
    if (whole && *output->draft) {
        whole = rename(output->draft, output->target) == 0 || cannot_write(output, error);
        if (whole)
            forget_draft(output);
        if (whole && output->lasting)
            sync_folder(output);
    }
    output_set_aside(output);
    return whole;
}

void output_abandon(Output *output)
{
    if (!output->stream)
        return;
    if (*output->draft) {
        unlink(output->draft);
        forget_draft(output);
    }
    if (output->stream == stdout)
        fflush(stdout);
    else
        fclose(output->stream);
    output->stream = NULL;
}

void output_set_aside(Output *output)
{
    if (output->lasting)
        *output->draft = '\0';
    output_abandon(output);
}
