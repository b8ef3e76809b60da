/* Makes the balls of a [fill]. */
#ifndef CAROM_SCENE_FILL_H
#define CAROM_SCENE_FILL_H

#include "scene/place/region.h"
#include "scene/settings.h"

/* Adds them to a world that has room for its `total` of balls. It sets `region`, and points their
 * `regions` to it; see place_balls. */
bool fill_make(World *world, const Settings *settings, uint32_t total, FillRegion *region,
               const FillRegion **regions, Random *random, Error *error);

#endif
