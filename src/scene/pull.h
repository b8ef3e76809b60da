/* Moves balls to where their strings and rods let them be. */
#ifndef CAROM_SCENE_PULL_H
#define CAROM_SCENE_PULL_H

#include "physics/model/world.h"

/* The ball `placed`, which may be NO_BALL, stays if the others can make up for it. Returns whether
 * any ball was moved. The effort is bounded, so some links may still not fit. */
bool pull_links_to_length(World *world, BallId placed);

#endif
