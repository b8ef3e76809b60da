#include "base/lock.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

static bool still_has_name(int descriptor, const char *path)
{
    struct stat held;
    struct stat named;
    return fstat(descriptor, &held) == 0 && stat(path, &named) == 0 && held.st_ino == named.st_ino;
}

FILE *lock_open(const char *path, bool create)
{
    const int descriptor =
        open(path, O_RDWR | O_NOFOLLOW | O_CLOEXEC | (create ? O_CREAT : 0), 0666);
    if (descriptor < 0)
        return NULL;
    /* Some clusters' file systems have no locks, and a job must still run there. */
    const bool taken = (flock(descriptor, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) ||
                       !still_has_name(descriptor, path);
    FILE *file = taken ? NULL : fdopen(descriptor, "r+");
    if (!file) {
        const int cause = taken ? EWOULDBLOCK : errno;
        close(descriptor);
        errno = cause;
    }
    return file;
}
