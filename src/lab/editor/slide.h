/* Finds where the hand can take a ball among obstacles. */
#ifndef CAROM_LAB_EDITOR_SLIDE_H
#define CAROM_LAB_EDITOR_SLIDE_H

#include "physics/model/world.h"

/* How near to `target` the ball gets, if it slides along any obstacles and sides in its way. Other
 * balls do not stop it. */
Vec2 slide_towards(const World *world, Ball ball, Vec2 target);

/* Where a ball that is carried over everything to `target` is put down. If an obstacle is in the
 * way there, or within `reach` of its centre, it stays on the side that it came from. */
Vec2 slide_put_down(const World *world, Ball ball, Vec2 target, double reach);

/* The same for a ball that comes from nowhere: one that is put on an obstacle rests on top. */
Vec2 slide_put_new(const World *world, Ball ball, double reach);

#endif
