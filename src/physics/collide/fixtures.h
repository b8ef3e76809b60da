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

/* The same, and the sides too. */
void fixtures_find_all_near(PairList *found, const World *world, const Ball *ball, uint32_t index,
                            double margin);

/* The touch with the obstacle that the ball is deepest in; its gap is 0 if it is in none. */
Touch fixtures_deepest(const World *world, const Ball *ball);

/* Enters an impulse that a ball has given: in the tally, and for a side as pressure and effort. */
void fixtures_book_impulse(World *world, Fixture fixture, Vec2 impulse, double time);

/* These enter what a side has added, by moving or by being warm. */
void fixtures_book_work(World *world, Side side, double work, double time);
void fixtures_book_heat(World *world, Side side, double heat, double time);

#endif
