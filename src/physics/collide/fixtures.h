/* Where balls touch the sides and the obstacles. */
#ifndef CAROM_PHYSICS_COLLIDE_FIXTURES_H
#define CAROM_PHYSICS_COLLIDE_FIXTURES_H

#include "physics/collide/pair_list.h"
#include "physics/model/world.h"

/* In a periodic world it takes the nearest copy of a piece, and says how that is shifted. `shift`
 * may be NULL. */
Touch fixture_touch(const World *world, Fixture fixture, const Ball *ball, Vec2 *shift);

/* Adds each piece within `margin` of the ball to `found`, once, as a pair of `index` and its
 * Fixture. */
void fixtures_find_near(PairList *found, const World *world, const Ball *ball, uint32_t index,
                        double margin);

/* The touch with the obstacle that the ball is deepest in; its gap is 0 if it is in none. */
Touch fixtures_deepest(const World *world, const Ball *ball);

#endif
