/* Finds where the hand can take a ball among obstacles. */
#ifndef CAROM_LAB_EDITOR_SLIDE_H
#define CAROM_LAB_EDITOR_SLIDE_H

#include "physics/model/world.h"

/* How near to `target` the ball gets, if it slides along any obstacles and sides in its way. Other
 * balls do not stop it. */
Vec2 slide_towards(const World *world, Ball ball, Vec2 target);

#endif
