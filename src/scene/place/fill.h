/* Makes the balls of a [fill]. */
#ifndef CAROM_SCENE_FILL_H
#define CAROM_SCENE_FILL_H

#include "scene/settings.h"

/* Adds them to a world that has room for its `total` of balls. */
bool fill_make(World *world, const Settings *settings, uint32_t total, Random *random,
               Error *error);

#endif
