/* The balls that take part in one impact, and what ties them together: touches and taut links.
 *
 * It is gathered only as far as the impact spreads. Each solver says what lies round a ball. */
#ifndef CAROM_PHYSICS_COLLIDE_CLUSTER_H
#define CAROM_PHYSICS_COLLIDE_CLUSTER_H

#include "physics/collide/impact.h"
#include "physics/collide/rows.h"
#include "physics/collide/wear.h"

/* Member 0 stands for the fixtures and the pivots. */
typedef struct {
    Ball ball; /* at the instant */
    Spin spin;
    uint32_t slot;  /* in the solver */
    uint32_t index; /* in the world */
    uint32_t first_tie;
    uint64_t round; /* the last that looked at it */
    bool expanded;  /* all its ties are there */
    bool changed;   /* its velocity or its spin */
} ClusterMember;

typedef enum { TIE_TOUCH, TIE_ROD, TIE_STRING } TieKind;

typedef struct {
    TieKind kind;
    uint32_t a, b;   /* members */
    Fixture fixture; /* of a touch with member 0 */
    uint32_t link;   /* its id */
    uint32_t key;    /* the solver's own */
    /* Its speed is each end's velocity along these: of approach, or for a link of stretching. */
    Vec2 at_a, at_b;
    double length;    /* m, between the ends; negative for a link */
    double curvature; /* 1/m, as in a Touch; the solver's own */
    Wear wear;
    uint32_t next[2]; /* in the chains of `a` and `b` */
    uint64_t round;
    bool struck; /* it has had an impulse */
} Tie;

typedef struct Cluster Cluster;

typedef struct {
    /* Adds the ties of a member, and the balls at their far ends. */
    void (*expand)(void *solver, Cluster *cluster, uint32_t member);
    /* Whether a tie's speed is too low to be an impact. NULL if only round-off is. */
    bool (*rests)(void *solver, const Cluster *cluster, const Tie *tie, double speed);
} ClusterSource;

/* Starts as zeros, and can serve again and again. A copy starts without its arrays. */
struct Cluster {
    const ClusterSource *source;
    void *solver;
    World *world;
    double time;       /* s */
    double range;      /* of the smaller radius: a smaller gap is a touch */
    double mass_ratio; /* the greatest in the world */
    ClusterMember *members;
    Tie *ties;
    uint32_t member_count, tie_count;
    bool collapsed; /* it ended in a plastic impact of all that touch */
    bool unsolved;  /* and that had no solution */
    Work work;
    uint64_t round;
    /* Scratch. */
    uint32_t *member_of; /* for each slot; 0 if it is none */
    uint32_t *lists;     /* of members and of ties, for a round */
    RowBody *bodies;
    Row *rows;
    size_t member_capacity, tie_capacity, slot_capacity, list_capacity, body_capacity, row_capacity;
};

/* Empties it for an impact at the world's time. */
void cluster_begin(Cluster *cluster, const ClusterSource *source, void *solver, World *world,
                   double range, double mass_ratio);

void cluster_walk(Cluster *cluster, Walk *walk);

/* The member in a slot, or 0. */
static inline uint32_t cluster_find(const Cluster *cluster, uint32_t slot)
{
    return slot < cluster->slot_capacity ? cluster->member_of[slot] : 0;
}

/* Returns the member; one that is there already stays as it is. */
uint32_t cluster_add_ball(Cluster *cluster, uint32_t slot, uint32_t index, const Ball *ball,
                          Spin spin);

/* Does nothing if it is there already, as the far end has been expanded, or as a fixture's tie has
 * the same normal: at a joint a ball has one contact. Else returns it. */
Tie *cluster_add_tie(Cluster *cluster, const Tie *tie);

/* The widest gap that is a touch, for this ball and another of that radius. */
static inline double cluster_reach(double range, const Ball *ball, double radius)
{
    return range * lesser(ball->radius, radius) +
           LAW_ROUND_OFF * (fabs(ball->position.x) + fabs(ball->position.y));
}

static inline bool cluster_touches(const Cluster *cluster, const Ball *ball, double radius,
                                   double gap)
{
    return gap <= cluster_reach(cluster->range, ball, radius);
}

static inline Tie tie_of_touch(uint32_t a, uint32_t b, Vec2 normal, double length)
{
    return (Tie){.a = a,
                 .b = b,
                 .fixture = SIDE_NONE,
                 .at_a = normal,
                 .at_b = vec2_scale(normal, -1),
                 .length = length};
}

static inline uint32_t tie_next(const Tie *tie, uint32_t member)
{
    return tie->next[tie->a != member];
}

void cluster_expand(Cluster *cluster, uint32_t member);

/* Of the fixture that it touches; else zero. */
static inline Vec2 cluster_surface_velocity(const Cluster *cluster, const Tie *tie)
{
    return apparatus_velocity(&cluster->world->apparatus, tie->fixture, cluster->time);
}

double cluster_tie_speed(const Cluster *cluster, const Tie *tie);

/* Below this, that speed is round-off. */
double cluster_round_off(const Cluster *cluster, const Tie *tie);

/* Whether a tie at this speed needs an impact. */
bool cluster_is_struck(const Cluster *cluster, const Tie *tie, double speed);

Collision cluster_collision(Cluster *cluster, const Tie *tie);

#endif
