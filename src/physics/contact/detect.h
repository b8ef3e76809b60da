/* Tells whether a contact had an impact in the substep that has just been taken, and when. */
#ifndef CAROM_PHYSICS_CONTACT_DETECT_H
#define CAROM_PHYSICS_CONTACT_DETECT_H

#include "physics/collide/impact.h"
#include "physics/contact/batch.h"
#include "physics/contact/linkage.h"
#include "physics/contact/schedule.h"

/* The part of a substep that is still open to impacts. */
typedef struct {
    World *world;
    BatchList *list;
    const Schedule *schedule;
    uint8_t *supported; /* for each ball: a contact kept it from falling freely */
    const Linkage *linkage;
    double span; /* s, how far back an impact can lie */
} Substep;

typedef struct {
    Collision collision;
    double ago;   /* s, before the end of the substep */
    double speed; /* m/s, of approach */
} DueImpact;

/* Whether it is too fast to be left to the springs, whatever else is going on: in one substep
 * it would use up half of the bound on overlap. */
static inline bool detect_sinks_deep(const Substep *substep, const DueImpact *due)
{
    const Collision *collision = &due->collision;
    const double radius =
        collision->b ? lesser(collision->a->radius, collision->b->radius) : collision->a->radius;
    return due->speed * substep->schedule->substep > OVERLAP_BOUND / 2 * radius;
}

/* Along the path that a ball is taken back on. */
static inline double substep_gravity_on(const Substep *substep, uint32_t ball)
{
    return substep->supported[ball] ? 0 : substep->world->rules.gravity;
}

/* Moves a copy of the ball at `index` along that path, or the ball itself. */
static inline void substep_fly(const Substep *substep, uint32_t index, Ball *ball, double duration)
{
    const Linkage *linkage = substep->linkage;
    const bool sprung = linkage->count > linkage->rigid_count;
    if (sprung)
        ball->velocity = vec2_add_scaled(
            ball->velocity, linkage_pull(linkage, substep->world, index, ball->position),
            duration / 2);
    ball_fly(ball, substep_gravity_on(substep, index), duration);
    if (sprung)
        ball->velocity = vec2_add_scaled(
            ball->velocity, linkage_pull(linkage, substep->world, index, ball->position),
            duration / 2);
}

/* Measures a contact again, as its balls may have moved. Returns whether an impact is due. */
bool detect_impact(const Substep *substep, Slot slot, DueImpact *due);

#endif
