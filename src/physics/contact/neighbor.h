/* Two things that are near enough to touch before either is next listed. */
#ifndef CAROM_PHYSICS_CONTACT_NEIGHBOR_H
#define CAROM_PHYSICS_CONTACT_NEIGHBOR_H

#include "physics/collide/wear.h"
#include "physics/contact/particle.h"

typedef enum {
    NEIGHBOR_UNUSED,
    NEIGHBOR_WATCHED, /* for an impact */
    NEIGHBOR_RESTING, /* a lasting contact, in a batch */
    NEIGHBOR_IDLE,    /* it would be watched, but both sleep */
    NEIGHBOR_DORMANT, /* it would be resting */
} NeighborState;

/* On `b`, which is how Force has it. */
typedef struct {
    double normal, tangent; /* N */
    double torque;          /* N m */
} Load;

typedef struct {
    uint32_t a, b;   /* slots */
    Fixture fixture; /* SIDE_NONE if `b` is a ball */
    NeighborState state;
    uint32_t color; /* if it is resting */
    uint32_t place; /* in that colour, or among those that are watched */
    Stamp changed;
    double last_hit; /* s; or if it is dormant, when its impulse was last booked */
    Wear wear;
} Neighbor;

/* What a lasting contact keeps outside its batch. */
typedef struct {
    Load load;   /* if it is dormant, or while a short span is relaxed */
    Vec2 normal; /* if it is dormant */
} Bearing;

/* A ball is listed with all that it can touch while each stays within its margin of its anchor. */
typedef struct {
    Vec2 anchor;
    double reach;       /* m, its radius and its margin */
    double room_square; /* m², of how far from the anchor it is listed anew */
} Cage;

static inline bool cage_holds(const Cage *cage, Vec2 point)
{
    return vec2_square(vec2_sub(point, cage->anchor)) <= cage->room_square;
}

typedef struct {
    uint32_t a, b; /* slots */
    double reach;  /* m */
} WatchedPair;

typedef struct {
    uint32_t slot;
    Vec2 centre;      /* m, where the ball was when it had... */
    double clearance; /* m, ...this gap */
} WatchedFixture;

/* Those that are watched, packed for the search. Each has the neighbour of the same place. */
typedef struct {
    WatchedPair *pairs;
    WatchedFixture *fixtures;
    uint32_t *neighbors[2]; /* of the pairs, and of the fixtures */
    uint32_t counts[2], capacities[2];
} WatchSet;

static inline bool neighbor_is_fixture(const Neighbor *neighbor)
{
    return neighbor->fixture != SIDE_NONE;
}

static inline bool neighbor_lasts(const Neighbor *neighbor)
{
    return neighbor->state == NEIGHBOR_RESTING || neighbor->state == NEIGHBOR_DORMANT;
}

static inline uint32_t slot_of_fixture(Fixture fixture)
{
    return fixture < SIDE_NONE ? fixture : FIXED_SLOT;
}

#endif
