/* The collision law, and the record of one collision. */
#ifndef CAROM_PHYSICS_IMPACT_H
#define CAROM_PHYSICS_IMPACT_H

#include "physics/run.h"
#include "physics/world.h"

/* Two balls, or a ball and a wall, as they touch. */
typedef struct {
    Ball *a, *b; /* `b` is NULL for a wall */
    uint32_t index_a, index_b;
    Side wall;
    Vec2 normal; /* from a to b */
    double time;
} Meeting;

typedef struct {
    double approach; /* m/s, along the normal; 0 if nothing happened */
    double impulse;  /* N s, along the normal */
    double friction; /* N s, along the floor */
    double lost;     /* J */
} Bounce;

typedef struct {
    BallId id;
    double mass;        /* kg */
    Vec2 before, after; /* m/s */
} Party;

struct Impact {
    uint64_t number; /* among all hits since time 0, from 1 */
    double time;
    Party a, b; /* `a` has the lower id; for a wall, `b` is all zeros */
    Side wall;
    Vec2 point, normal;
    double restitution;
    Bounce bounce;
    bool mirrored; /* by the mirror solver's shortcut, not by the law */
};

/* Bounces a meeting by the law and enters it in the ledger. Does nothing unless they approach. */
Bounce impact_resolve(World *world, const Meeting *meeting, Run *run);

/* Enters a bounce that has changed the velocities from `before_a` and `before_b`. */
void impact_enter(World *world, const Meeting *meeting, const Bounce *bounce, Vec2 before_a,
                  Vec2 before_b, Run *run);

#endif
