/* Opens a scene, whichever kind of file it is in. */
#ifndef CAROM_SCENE_LOAD_H
#define CAROM_SCENE_LOAD_H

#include "scene/builtin.h"
#include "scene/scene.h"

/* `name` is a file, a built-in scene, or "-" for standard input. */
bool scene_load(Scene *scene, const char *name, Error *error);

/* The same. Unless `digest` is NULL, it gets a checksum of the file's bytes, or of the name of a
 * built-in scene, whose text a later release may reword. */
bool scene_load_digested(Scene *scene, const char *name, uint64_t *digest, Error *error);

/* Gives the scene the tracks of this file, in place of any that it has. They are yet to be matched
 * to its balls. `digest` is as above. */
bool scene_load_tracks(Scene *scene, const char *name, uint64_t *digest, Error *error);

bool scene_load_bytes(Scene *scene, const char *name, const void *bytes, size_t length,
                      Error *error);

Scene scene_load_builtin(const Builtin *builtin);

#endif
