/* Finds room in a region for the balls from index `first` on. */
#ifndef CAROM_SCENE_PLACE_H
#define CAROM_SCENE_PLACE_H

#include "base/random.h"
#include "physics/model/totals.h"

/* The share of the region that they would cover. */
double place_packing(const World *world, uint32_t first, Bounds region);

/* Sets their positions, clear of each other, earlier balls and obstacles. The effort is bounded. */
bool place_balls(World *world, uint32_t first, Bounds region, Random *random);

#endif
