/* Makes a scene's world ready to run. */
#ifndef CAROM_TIMELINE_PREPARE_H
#define CAROM_TIMELINE_PREPARE_H

#include "scene/scene.h"

/* Like scene_build, and then reads the quantities that the scene names, in `show` and `when`. */
bool prepare_world(const Scene *scene, World *world, Error *warning, Error *error);

#endif
