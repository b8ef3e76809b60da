/* The parts of a substep that go ball by ball, four at a time. */
#ifndef CAROM_PHYSICS_CONTACT_MOTION_H
#define CAROM_PHYSICS_CONTACT_MOTION_H

#include "physics/lanes.h"
#include "physics/model/world.h"

typedef struct {
    LaneVec2 *free_velocities; /* what each ball's would be if nothing touched it */
    uint8_t *supported;        /* a contact kept it from falling freely; with LANES to spare */
} Motion;

typedef struct {
    double work;       /* J, done by the resting contacts */
    double top_square; /* (m/s)², of the fastest ball */
} ContactWork;

typedef struct {
    void (*fall)(Motion *motion, World *world, double substep);

    /* Returns the most by which a ball can have neared another, or a wall, since they were at
     * their anchors. */
    double (*move)(Motion *motion, World *world, double substep, const Vec2 *anchors);

    ContactWork (*work)(const Motion *motion, const World *world, double substep);
} MotionPasses;

extern const MotionPasses motion_plain, motion_avx2;

/* Leaves a ball, as it moves now, out of the work. */
static inline void motion_leave_out(Motion *motion, const World *world, uint32_t ball)
{
    motion->free_velocities[ball / LANES].x[ball % LANES] = world->balls[ball].velocity.x;
    motion->free_velocities[ball / LANES].y[ball % LANES] = world->balls[ball].velocity.y;
}

static inline size_t motion_groups(uint32_t balls)
{
    return ((size_t)balls + LANES - 1) / LANES;
}

#endif
