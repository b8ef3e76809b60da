#include "base/output.h"

#include "base/scalar.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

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

static FILE *open_draft(Output *output, mode_t mode)
{
    if (!realpath(output->name, output->target))
        snprintf(output->target, sizeof output->target, "%s", output->name);
    snprintf(output->draft, sizeof output->draft, "%s.XXXXXX", output->target);
    const int descriptor = mkstemp(output->draft);
    if (descriptor < 0)
        return NULL;
    fchmod(descriptor, mode);
    return fdopen(descriptor, "w");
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
        output->stream = open_draft(output, new_file_mode());
    else if (!S_ISREG(old.st_mode) || names_open_file(path))
        output->stream = fopen(path, "a");
    else /* rename would get round a read-only file */
        output->stream = access(path, W_OK) == 0 ? open_draft(output, old.st_mode & 0777) : NULL;
    return output->stream || cannot_write(output, error);
}

bool output_commit(Output *output, Error *error)
{
    bool whole = fflush(output->stream) == 0 && !ferror(output->stream);
    if (whole && *output->draft) {
        whole = fsync(fileno(output->stream)) == 0 && rename(output->draft, output->target) == 0;
        if (whole)
            *output->draft = '\0';
    }
    if (!whole)
        cannot_write(output, error);
    output_abandon(output);
    return whole;
}

void output_abandon(Output *output)
{
    if (output->stream != stdout)
        fclose(output->stream);
    if (*output->draft)
        unlink(output->draft);
}
