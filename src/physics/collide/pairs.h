/* Every pair of balls that touch or nearly touch, and what follows from that list. */
#ifndef CAROM_PHYSICS_PAIRS_H
#define CAROM_PHYSICS_PAIRS_H

#include "physics/collide/grid.h"
#include "physics/collide/pair_list.h"
#include "physics/run.h"

/* Lists the pairs within `margin` of touching in order of `b`, with a grid planned for at least
 * that margin, and adds its effort to `work`. Fails if balls are heaped too thickly to list. */
bool pairs_find(PairList *pairs, Grid *grid, const World *world, double margin, Work *work);

/* The deepest overlap, of balls or of a ball and a wall, over the smaller radius. */
double pairs_deepest_overlap(const World *world);

#endif
