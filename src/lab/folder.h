/* The user's folders, and the files in them that may be scenes. */
#ifndef CAROM_LAB_FOLDER_H
#define CAROM_LAB_FOLDER_H

#include "scene/scene.h"

#include <limits.h>
#include <sys/types.h>
#include <time.h>

typedef struct {
    char text[PATH_MAX];
} FilePath;

/* That of the scene's file, ending in a slash. Empty if it is the working directory, or if the
 * scene came from no file. */
FilePath folder_of(const Scene *scene);

/* A name without a slash is in the folder. ~/ is expanded as a shell would. */
FilePath folder_resolve(const char *folder, const char *name);

/* Whether it is a regular file, which can be read without waiting for a writer. */
bool folder_has_file(const char *path);

/* Tells a file from any other, and from itself before a change. All zeros if there is none. */
typedef struct {
    dev_t device;
    ino_t inode;
    off_t size;
    struct timespec modified;
} FileStamp;

FileStamp folder_stamp(const char *path);

/* False if there was no file. */
bool folder_same_stamp(FileStamp one, FileStamp other);

typedef void FolderVisit(void *context, const char *path, const char *name);

/* In the order of their names. A folder that cannot be read has none. */
void folder_visit_scenes(const char *folder, FolderVisit *visit, void *context);

#endif
