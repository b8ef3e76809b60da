/* What a bare list of balls leaves open: the box, a radius that fits, and ids that start at 0. */
#ifndef CAROM_SCENE_READ_LISTING_H
#define CAROM_SCENE_READ_LISTING_H

#include "scene/scene.h"

/* As setting_check, but lets an id of 0 pass. */
bool listing_check(const Setting *setting, Error *error);

/* For a scene of balls alone. Keys of the world that were given stay. An error names its line. */
bool listing_complete(Scene *scene, Error *error);

#endif
