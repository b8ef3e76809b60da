/* Which version of the scene format a world needs. */
#ifndef CAROM_SCENE_FORMAT_H
#define CAROM_SCENE_FORMAT_H

#include "scene/settings.h"

/* Whether a file can do without it: it is empty, or a rare key with its default. */
bool format_omits(const Setting *setting);

/* The oldest that holds the world. `given` has the keys of [world] that the rules do not store, or
 * is NULL. Unless `reason` is NULL, it gets the name of a key or section that needs format 3. */
SceneFormat format_needed(const World *world, const Settings *given, const char **reason);

/* That the mirror solver, if it is chosen, has nothing that needs more than format 1. */
bool format_check_mirror(const World *world, const Settings *given, Error *error);

#endif
