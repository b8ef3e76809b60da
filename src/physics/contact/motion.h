/* The parts of a substep that go ball by ball. */
#ifndef CAROM_PHYSICS_CONTACT_MOTION_H
#define CAROM_PHYSICS_CONTACT_MOTION_H

#include "physics/model/world.h"

typedef struct {
    Vec2 *free_velocities; /* what each ball's would be if nothing touched it */
    uint8_t *supported;    /* a contact kept it from falling freely */
} Motion;

void motion_fall(Motion *motion, World *world, double substep);

/* Returns the most by which a ball can have neared another, or a wall, since they were at their
 * anchors. */
double motion_move(Motion *motion, World *world, double substep, const Vec2 *anchors);

typedef struct {
    double work;       /* J, done by the resting contacts */
    double top_square; /* (m/s)², of the fastest ball */
} ContactWork;

/* Enters the work of the resting contacts in the ledger. */
ContactWork motion_book_work(const Motion *motion, World *world, double substep);

#endif
