/* The collision law. */
#ifndef CAROM_PHYSICS_COLLIDE_LAW_H
#define CAROM_PHYSICS_COLLIDE_LAW_H

#include "base/scalar.h"
#include "physics/model/material.h"

#include <float.h>

/* A speed below this share of another may be its round-off. */
#define LAW_ROUND_OFF (64 * DBL_EPSILON)

/* A party to a collision, as the law sees it. A wall has infinite mass. */
typedef struct {
    Vec2 velocity;       /* m/s */
    double inverse_mass; /* 1/kg */
} RigidBody;

/* The turning of a party. A wall's is all zeros. */
typedef struct {
    double speed;        /* m/s, its radius times its spin */
    double inverse_mass; /* 1/kg, r² over its moment of inertia */
} Rim;

typedef struct {
    double approach; /* m/s, along the normal; 0 if nothing happened */
    double impulse;  /* N s, along the normal */
    double friction; /* N s, along the tangent */
    double slip;     /* m/s, of the rims before a hit with friction */
    double lost;     /* J */
    double added;    /* J, by a side that moves or is warm */
} Response;

static inline RigidBody law_body_of(const Ball *ball)
{
    return (RigidBody){ball->velocity, 1 / ball->mass};
}

/* Coulomb's friction: the impulse that is `wanted`, as far as the normal impulse allows. */
static inline double law_coulomb(double wanted, double coefficient, double normal_impulse)
{
    return clamp(wanted, -coefficient * normal_impulse, coefficient * normal_impulse);
}

/* Gives `b` the impulse, and `a` its opposite. */
INLINE void law_exchange(RigidBody *a, RigidBody *b, Vec2 direction, double impulse)
{
    a->velocity = vec2_add_scaled(a->velocity, direction, -impulse * a->inverse_mass);
    b->velocity = vec2_add_scaled(b->velocity, direction, impulse * b->inverse_mass);
}

/* Lowers the speed of `a` relative to `b`. By shares of that change, not by an impulse, so that a
 * ball that stops on a wall stops exactly. */
INLINE void law_share(RigidBody *a, RigidBody *b, Vec2 direction, double slowing,
                      double inverse_masses)
{
    a->velocity =
        vec2_add_scaled(a->velocity, direction, -slowing * (a->inverse_mass / inverse_masses));
    b->velocity =
        vec2_add_scaled(b->velocity, direction, slowing * (b->inverse_mass / inverse_masses));
}

INLINE void law_drag(RigidBody *a, RigidBody *b, Vec2 normal, double coefficient,
                     Response *response)
{
    const Vec2 tangent = vec2_left(normal);
    const double inverse_masses = a->inverse_mass + b->inverse_mass;
    const double slip = vec2_dot(vec2_sub(a->velocity, b->velocity), tangent);
    const double slowing = law_coulomb(slip, coefficient, response->impulse * inverse_masses);
    response->friction = slowing / inverse_masses;
    response->lost += response->friction * (slip - slowing / 2);
    law_share(a, b, tangent, slowing, inverse_masses);
}

/* A hit with no rebound leaves the round-off of the speeds before it. Beside the speeds after it
 * that may be large, and would pass for a new approach; against a wall, any would. */
INLINE void law_cancel_residue(RigidBody *a, RigidBody *b, Vec2 normal, double rebound)
{
    const double inverse_masses = a->inverse_mass + b->inverse_mass;
    /* The first pass leaves round-off too, which counts at mass ratios past 1e30. */
    for (int pass = 0; pass < 2; pass++) {
        const double residue = vec2_dot(vec2_sub(a->velocity, b->velocity), normal) + rebound;
        const double speeds = vec2_length(a->velocity) + vec2_length(b->velocity);
        if (b->inverse_mass > 0 && fabs(residue) <= LAW_ROUND_OFF * speeds)
            return;
        law_share(a, b, normal, residue, inverse_masses);
    }
}

/* Changes both velocities, unless they do not approach. The normal points from `a` to `b`. */
INLINE Response law_collide(RigidBody *a, RigidBody *b, Vec2 normal, Material material)
{
    const double approach = vec2_dot(vec2_sub(a->velocity, b->velocity), normal);
    if (approach <= 0)
        return (Response){0};
    const double e = material.restitution;
    const double stopping = approach / (a->inverse_mass + b->inverse_mass);
    Response response = {.approach = approach,
                         .impulse = (1 + e) * stopping,
                         .lost = (1 - e * e) * approach * stopping / 2};
    law_exchange(a, b, normal, response.impulse);
    if (material.drag > 0)
        law_drag(a, b, normal, material.drag, &response);
    if (e < LAW_ROUND_OFF)
        law_cancel_residue(a, b, normal, e * approach);
    return response;
}

/* Adds friction to a hit that law_collide has answered with `response`. */
INLINE void law_grip(RigidBody *a, RigidBody *b, Rim *rims, Vec2 normal, double coefficient,
                     double spin_restitution, Response *response)
{
    const Vec2 tangent = vec2_left(normal);
    const double slip =
        vec2_dot(vec2_sub(a->velocity, b->velocity), tangent) + rims[0].speed + rims[1].speed;
    if (slip == 0 || spin_restitution == -1)
        return;
    const double inverse_masses =
        a->inverse_mass + b->inverse_mass + rims[0].inverse_mass + rims[1].inverse_mass;
    const double reversing = (1 + spin_restitution) * slip / inverse_masses;
    const double impulse = law_coulomb(reversing, coefficient, response->impulse);
    law_exchange(a, b, tangent, impulse);
    rims[0].speed -= impulse * rims[0].inverse_mass;
    rims[1].speed -= impulse * rims[1].inverse_mass;
    /* In this form a perfectly rough hit loses exactly nothing. */
    response->lost += impulse * slip * (1 - (1 + spin_restitution) / 2 * (impulse / reversing));
    response->friction = impulse;
    response->slip = slip;
}

#endif
