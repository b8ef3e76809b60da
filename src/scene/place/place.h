/* Finds room in a region for the balls from index `first` on. */
#ifndef CAROM_SCENE_PLACE_H
#define CAROM_SCENE_PLACE_H

#include "base/random.h"
#include "scene/place/region.h"

/* The share of the region that they would cover. */
double place_packing(const World *world, uint32_t first, Bounds region);

/* Sets their positions, clear of each other, earlier balls and obstacles. The effort is bounded.
 * `regions` has each ball's, and theirs are the same. Where nothing else makes room, earlier balls
 * move within their own, unless that is NULL. */
bool place_balls(World *world, uint32_t first, const FillRegion *const *regions, Random *random);

#endif
