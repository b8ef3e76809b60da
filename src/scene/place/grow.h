/* Makes room for balls too dense to drop at random, by growing them while they push each other
 * apart. */
#ifndef CAROM_SCENE_GROW_H
#define CAROM_SCENE_GROW_H

#include "base/random.h"
#include "scene/place/region.h"

/* Whether the balls are few enough for their regions to be worth the try. */
bool grow_is_promising(const World *world, const FillRegion *const *regions);

/* Grows the balls from index `first` on, where they stand. Every ball that has a region may move
 * within it; one whose region is NULL stays. Gives up once they jam. */
bool grow_balls(World *world, uint32_t first, const FillRegion *const *regions, Random *random);

#endif
