/* Removes the overlaps that a scene starts with, or that an edit makes. */
#ifndef CAROM_PHYSICS_SEPARATE_H
#define CAROM_PHYSICS_SEPARATE_H

#include "physics/model/world.h"

typedef struct {
    size_t overlaps; /* of pairs and with walls, beyond round-off, before anything moved */
    uint32_t first;  /* the index of a ball in one of them */
    bool succeeded;
} Separation;

/* Zero unless they overlap by more than round-off. */
double separate_depth(const Rules *rules, const Ball *a, const Ball *b);

/* The same for a ball and the sides or obstacles. */
double separate_depth_in_fixtures(const World *world, const Ball *ball);

/* Moves a ball clear of the sides and the obstacles, as far as there is room. */
void separate_from_fixtures(const World *world, Ball *ball);

/* Whether a ball would be clear of the walls and of every ball but the one at `except`. */
bool separate_is_clear(const World *world, const Ball *ball, uint32_t except);

/* Counts without moving anything. Fails only if the balls are heaped too thickly to count. */
Separation separate_count_overlaps(const World *world);

/* Moves each ball of a pair along their normal, in proportion to the other's mass. If that
 * fails, scatters those that overlap into the free room. Gives up after a bounded effort.
 * Velocities are untouched. */
Separation separate_balls(World *world);

#endif
