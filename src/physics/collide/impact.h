/* A collision in a world: puts it to the law, enters it in the ledger, and makes its record. */
#ifndef CAROM_PHYSICS_IMPACT_H
#define CAROM_PHYSICS_IMPACT_H

#include "physics/collide/law.h"
#include "physics/model/world.h"
#include "physics/run.h"

/* Two balls, or a ball and a wall, as they touch. */
typedef struct {
    Ball *a, *b; /* `b` is NULL for a wall */
    uint32_t index_a, index_b;
    Fixture fixture; /* if there is no `b` */
    Vec2 normal;     /* from a to b */
    double time;
    Spin *spin_a, *spin_b; /* NULL in a world without spin, and for a wall */
} Collision;

typedef struct {
    BallId id;
    double mass;                    /* kg */
    Vec2 before, after;             /* m/s */
    double radius;                  /* m */
    double inertia;                 /* over m r² */
    double spin_before, spin_after; /* rad/s */
    /* Kept here, as the ball may be gone after the hit. */
    Color color;
    const char *name; /* NULL for a wall */
} Party;

struct Impact {
    uint64_t number; /* among all hits and bursts since time 0, from 1 */
    uint64_t bursts; /* how many of those were bursts */
    double time;
    Party a, b;     /* `a` has the lower id; for a wall, `b` has only its velocity */
    Side wall;      /* SIDE_NONE for a ball or an obstacle */
    Thing obstacle; /* of kind THING_NONE for a ball or a side */
    Vec2 point, normal;
    double restitution, friction, spin_restitution;
    Response response;
    double temperature; /* J, of a warm side, which took the place of the law; else UNSET */
    double burst;       /* J, that a burst has added; 0 for a hit */
    bool stuck;         /* the two became one, with the id of `a` */
    bool mirrored;      /* by the mirror solver's shortcut, not by the law */
};

/* Its place among the hits, or among the bursts if it is one. */
static inline uint64_t impact_ordinal(const Impact *impact)
{
    return impact->burst > 0 ? impact->bursts : impact->number - impact->bursts;
}

/* How the parties moved, `a` first. */
typedef struct {
    Vec2 velocities[2]; /* m/s */
    double spins[2];    /* rad/s */
} Before;

/* By value, so that a solver with no listener keeps its collision in registers. */
void impact_tell_listener(const World *world, Collision collision, Response response, Before before,
                          Run *run);

INLINE Material impact_material(const World *world, const Collision *collision)
{
    return collision->b ? material_of_pair(world, collision->index_a, collision->index_b)
                        : material_against(world, collision->index_a, collision->fixture);
}

INLINE void impact_book(World *world, const Collision *collision, const Response *response)
{
    Ledger *ledger = &world->ledger;
    ledger_lose(ledger, response->lost, collision->time);
    if (collision->b) {
        ledger->ball_hits++;
        ledger->virial += response->impulse * (collision->a->radius + collision->b->radius);
    } else {
        ledger->wall_hits++;
        if (collision->fixture < SIDE_NONE)
            ledger->side_hits[collision->fixture]++;
        if (!world->apparatus.used)
            ledger->wall_impulse += response->impulse;
    }
}

/* Enters a hit that has changed the velocities from `before_a` and `before_b`. */
INLINE void impact_enter(World *world, const Collision *collision, const Response *response,
                         Vec2 before_a, Vec2 before_b, Run *run)
{
    impact_book(world, collision, response);
    if (run->listener)
        impact_tell_listener(world, *collision, *response, (Before){{before_a, before_b}, {0, 0}},
                             run);
}

/* The same as impact_resolve, with spin, obstacles, and sides that move or are warm. */
Response impact_resolve_in_full(World *world, Collision collision, Run *run);

/* Bounces a collision by the law and enters it in the ledger. Does nothing unless they approach. */
INLINE Response impact_resolve(World *world, const Collision *collision, Run *run)
{
    if (world->spins || (!collision->b && world->apparatus.used))
        return impact_resolve_in_full(world, *collision, run);
    RigidBody a = law_body_of(collision->a);
    RigidBody b = collision->b ? law_body_of(collision->b) : (RigidBody){{0, 0}, 0};
    const Vec2 before_a = a.velocity;
    const Vec2 before_b = b.velocity;
    const Response response =
        law_collide(&a, &b, collision->normal, impact_material(world, collision));
    if (response.approach == 0)
        return response;
    collision->a->velocity = a.velocity;
    if (collision->b)
        collision->b->velocity = b.velocity;
    impact_enter(world, collision, &response, before_a, before_b, run);
    return response;
}

#endif
