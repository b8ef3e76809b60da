#include "lab/folder.h"

#include "base/scalar.h"
#include "scene/write.h"

#include <ctype.h>
#include <dirent.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>

static const char *const SCENE_ENDINGS[] = {".ini", ".csv", ".tsv", ".xyz", ".extxyz"};

static bool starts_with(const char *text, const char *start)
{
    return strncmp(text, start, strlen(start)) == 0;
}

bool folder_has_file(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && S_ISREG(status.st_mode);
}

FileStamp folder_stamp(const char *path)
{
    struct stat status;
    if (stat(path, &status) != 0 || !S_ISREG(status.st_mode))
        return (FileStamp){0};
    return (FileStamp){status.st_dev, status.st_ino, status.st_size, status.st_mtim};
}

bool folder_same_stamp(FileStamp one, FileStamp other)
{
    return one.inode != 0 && one.inode == other.inode && one.device == other.device &&
           one.size == other.size && one.modified.tv_sec == other.modified.tv_sec &&
           one.modified.tv_nsec == other.modified.tv_nsec;
}

static bool is_working_directory(const char *folder)
{
    struct stat here;
    struct stat there;
    return stat(".", &here) == 0 && stat(folder, &there) == 0 && here.st_dev == there.st_dev &&
           here.st_ino == there.st_ino;
}

FilePath folder_of(const Scene *scene)
{
    FilePath folder;
    snprintf(folder.text, sizeof folder.text, "%.*s", (int)(scene->name - scene->path),
             scene->path);
    const bool is_descriptor =
        strcmp(folder.text, "/dev/") == 0 || strcmp(folder.text, "/dev/fd/") == 0;
    if (is_descriptor || !folder_has_file(scene->path) || is_working_directory(folder.text))
        *folder.text = '\0';
    return folder;
}

FilePath folder_resolve(const char *folder, const char *name)
{
    const char *home = getenv("HOME");
    const bool at_home = home && starts_with(name, "~/");
    FilePath path;
    snprintf(path.text, sizeof path.text, "%s%s",
             at_home             ? home
             : strchr(name, '/') ? ""
                                 : folder,
             name + at_home);
    return path;
}

/* A scene may be saved under a bare name, and a particle file starts with its count. */
static bool starts_like_scene(const char *path)
{
    FILE *file = fopen(path, "rb");
    if (!file)
        return false;
    char head[64];
    head[fread(head, 1, sizeof head - 1, file)] = '\0';
    fclose(file);
    const char *first = head + strspn(head, " \t\r\n");
    return starts_with(first, SAVED_SCENE_MARK) || starts_with(first, "[world]") ||
           starts_with(first, "[ball]") || isdigit((unsigned char)*first);
}

static bool may_be_scene(const char *path, const char *name)
{
    const char *ending = strrchr(name, '.');
    for (size_t i = 0; ending && i < COUNT_OF(SCENE_ENDINGS); i++)
        if (strcasecmp(ending, SCENE_ENDINGS[i]) == 0)
            return folder_has_file(path);
    return (!ending || strcasecmp(ending, ".txt") == 0 || strcasecmp(ending, ".dat") == 0) &&
           folder_has_file(path) && starts_like_scene(path);
}

void folder_visit_scenes(const char *folder, FolderVisit *visit, void *context)
{
    struct dirent **entries = NULL;
    const int count = scandir(*folder ? folder : ".", &entries, NULL, alphasort);
    for (int i = 0; i < count; i++) {
        const char *name = entries[i]->d_name;
        const FilePath path = folder_resolve(folder, name);
        if (*name != '.' && may_be_scene(path.text, name))
            visit(context, path.text, name);
        free(entries[i]);
    }
    free((void *)entries);
}
