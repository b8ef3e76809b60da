/* The collision law, and the record of one collision. */
#ifndef CAROM_PHYSICS_IMPACT_H
#define CAROM_PHYSICS_IMPACT_H

#include "base/scalar.h"
#include "physics/model/world.h"
#include "physics/run.h"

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

/* By value, so that a solver with no listener keeps its meeting in registers. */
void impact_tell_listener(const World *world, Meeting meeting, Bounce bounce, Vec2 before_a,
                          Vec2 before_b, Run *run);

static inline double impact_restitution(const Rules *rules, const Meeting *meeting)
{
    return meeting->b ? rules->restitution : rules_wall_restitution(rules);
}

/* The law. A wall is a party whose inverse mass is 0. */
static inline Bounce impact_bounce(double approach, double inverse_masses, double restitution)
{
    const double stopping = approach / inverse_masses;
    return (Bounce){.approach = approach,
                    .impulse = (1 + restitution) * stopping,
                    .lost = (1 - restitution * restitution) * approach * stopping / 2};
}

/* Coulomb friction: at most the coefficient times the normal impulse, and never past a stop. */
static inline void impact_rub_on_floor(Ball *ball, double coefficient, Bounce *bounce)
{
    const double most = coefficient * bounce->impulse / ball->mass;
    const double slowing = clamp(ball->velocity.x, -most, most);
    bounce->friction = ball->mass * fabs(slowing);
    bounce->lost += ball->mass * slowing * (ball->velocity.x - slowing / 2);
    ball->velocity.x -= slowing;
}

/* Enters a bounce that has changed the velocities from `before_a` and `before_b`. */
INLINE void impact_enter(World *world, const Meeting *meeting, const Bounce *bounce, Vec2 before_a,
                         Vec2 before_b, Run *run)
{
    Ledger *ledger = &world->ledger;
    ledger_lose(ledger, bounce->lost, meeting->time);
    if (meeting->b) {
        ledger->ball_hits++;
        ledger->virial += bounce->impulse * (meeting->a->radius + meeting->b->radius);
    } else {
        ledger->wall_hits++;
        ledger->wall_impulse += bounce->impulse;
    }
    if (run->listener)
        impact_tell_listener(world, *meeting, *bounce, before_a, before_b, run);
}

/* Bounces a meeting by the law and enters it in the ledger. Does nothing unless they approach. */
INLINE Bounce impact_resolve(World *world, const Meeting *meeting, Run *run)
{
    Ball *a = meeting->a;
    Ball *b = meeting->b;
    const Vec2 before_a = a->velocity;
    const Vec2 before_b = b ? b->velocity : (Vec2){0, 0};
    const double approach = vec2_dot(vec2_sub(before_a, before_b), meeting->normal);
    if (approach <= 0)
        return (Bounce){0};

    const double inverse_a = 1 / a->mass;
    const double inverse_b = b ? 1 / b->mass : 0;
    Bounce bounce =
        impact_bounce(approach, inverse_a + inverse_b, impact_restitution(&world->rules, meeting));
    a->velocity = vec2_add_scaled(before_a, meeting->normal, -bounce.impulse * inverse_a);
    if (b)
        b->velocity = vec2_add_scaled(before_b, meeting->normal, bounce.impulse * inverse_b);
    else if (meeting->wall == SIDE_FLOOR)
        impact_rub_on_floor(a, world->rules.floor_friction, &bounce);
    impact_enter(world, meeting, &bounce, before_a, before_b, run);
    return bounce;
}

#endif
