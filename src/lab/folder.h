/* The user's folders, and the files in them that may be scenes. */
#ifndef CAROM_LAB_FOLDER_H
#define CAROM_LAB_FOLDER_H

#include "scene/scene.h"

#include <limits.h>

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

typedef void FolderVisit(void *context, const char *path, const char *name);

/* In the order of their names. A folder that cannot be read has none. */
void folder_visit_scenes(const char *folder, FolderVisit *visit, void *context);

#endif
