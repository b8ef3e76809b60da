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
    Vec2 from_links,
        from_others; /* N s, that links and other contacts gave it at the same instant */
} Party;

struct Impact {
    uint64_t number;        /* among all hits, bursts and snaps since time 0, from 1 */
    uint64_t bursts, snaps; /* how many of those were of these kinds */
    double time;
    Party a, b; /* `a` has the lower id; for a wall, `b` has only its velocity, and a free piston
                   its mass */
    Side wall;  /* SIDE_NONE for a ball or an obstacle */
    Thing obstacle; /* of kind THING_NONE for a ball or a side */
    uint32_t
        link; /* the id of a string that snapped taut, or 0; `b` is a wall if that is a pivot */
    Vec2 point, normal;
    double restitution, friction, spin_restitution;
    Response response;
    double temperature; /* J, of a warm side, which took the place of the law; else UNSET */
    double burst;       /* J, that a burst has added; 0 for a hit */
    bool stuck;         /* the two became one, with the id of `a` */
    bool shared; /* links or other contacts took part, so the law for two bodies does not give it */
    bool mirrored; /* by the mirror solver's shortcut, not by the law */
};

/* Its place among those of its kind: hits, bursts or snaps. */
static inline uint64_t impact_ordinal(const Impact *impact)
{
    return impact->burst > 0  ? impact->bursts
           : impact->link > 0 ? impact->snaps
                              : impact->number - impact->bursts - impact->snaps;
}

/* How the parties moved, `a` first. */
typedef struct {
    Vec2 velocities[2]; /* m/s */
    double spins[2];    /* rad/s */
} Before;

/* What a collision did. */
typedef struct {
    Response response;
    Before before;
} Bounce;

/* A ball that moves the same before and after. */
Party impact_party(const Tag *tag, const Ball *ball, Spin spin);

/* The record of one that has been booked, with its parties as they are now, `a` first. */
Impact impact_record(const World *world, const Collision *collision, const Bounce *hit);

/* Puts the lower id first, and tells the run's listener. */
void impact_tell(Impact *impact, Run *run);

/* Both in one. By value, so that a solver with no listener keeps its collision in registers. */
void impact_tell_listener(const World *world, Collision collision, Bounce hit, Run *run);

INLINE Material impact_material(const World *world, const Collision *collision)
{
    return collision->b ? material_of_pair(world, collision->index_a, collision->index_b)
                        : material_against(world, collision->index_a, collision->fixture);
}

/* The parts of impact_book and impact_bounce that a plain gas never needs. */
void impact_book_at_fixture(World *world, Collision collision, Response response);
void impact_book_watched(World *world, Collision collision);
Bounce impact_bounce_in_full(World *world, Collision collision);

INLINE void impact_book(World *world, const Collision *collision, const Response *response)
{
    Ledger *ledger = &world->ledger;
    ledger_lose(ledger, response->lost, collision->time);
    if (__builtin_expect(world->watched.count > 0, false))
        impact_book_watched(world, *collision);
    if (!collision->b) {
        impact_book_at_fixture(world, *collision, *response);
        return;
    }
    ledger->ball_hits++;
    ledger->virial += response->impulse * (collision->a->radius + collision->b->radius);
}

/* Enters a hit in the ledger, and tells the listener; unless nothing happened. */
INLINE void impact_enter(World *world, const Collision *collision, const Bounce *hit, Run *run)
{
    if (hit->response.approach == 0)
        return;
    impact_book(world, collision, &hit->response);
    if (run->listener)
        impact_tell_listener(world, *collision, *hit, run);
}

/* Changes the velocities of two bodies by the law, unless they do not approach. */
INLINE Bounce impact_bounce(World *world, const Collision *collision)
{
    if (world->spins || (!collision->b && world->apparatus.used))
        return impact_bounce_in_full(world, *collision);
    RigidBody a = law_body_of(collision->a);
    RigidBody b = collision->b ? law_body_of(collision->b) : (RigidBody){{0, 0}, 0};
    Bounce hit = {.before = {{a.velocity, b.velocity}, {0, 0}}};
    hit.response = law_collide(&a, &b, collision->normal, impact_material(world, collision));
    collision->a->velocity = a.velocity;
    if (collision->b)
        collision->b->velocity = b.velocity;
    return hit;
}

/* Takes back a bounce that has not been entered. */
void impact_undo(const Collision *collision, const Before *before);

/* What a driven side or a belt does in a hit. */
double impact_work_of(const World *world, const Collision *collision, const Response *response);

/* Gives a free piston its share of a normal impulse. Booking a hit does that too. */
void impact_kick_fixture(World *world, const Collision *collision, double impulse);

#endif
