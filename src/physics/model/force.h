/* A lasting force on a ball. A hit is an impulse, and has none. */
#ifndef CAROM_PHYSICS_MODEL_FORCE_H
#define CAROM_PHYSICS_MODEL_FORCE_H

#include "physics/model/ball.h"
#include "physics/model/side.h"
#include "physics/model/thing.h"

typedef enum {
    FORCE_WEIGHT,
    FORCE_CONTACT,
    FORCE_LINK, /* it comes once for each end that is a ball */
    FORCE_CLOTH,
    FORCE_HAND,
    FORCE_DRAG,
    FORCE_ATTRACTION,
} ForceKind;

/* It is given as the force on `b`, as an impact's impulse is; ball `a` feels the opposite. */
typedef struct {
    ForceKind kind;
    BallId a;       /* of two balls that touch, the lower id */
    Thing b;        /* a ball, an obstacle, a link or an attracting peg; else of kind THING_NONE */
    Side side;      /* SIDE_NONE unless it is a side */
    Vec2 point;     /* m: where they touch, or else the ball's centre */
    Vec2 normal;    /* from `a` towards `b`, or along the link */
    double along;   /* N, along the normal; for a link, minus its tension */
    double tangent; /* N, along the normal turned a quarter anticlockwise */
    double torque;  /* N m, of rolling friction */
} Force;

typedef void ForceVisit(void *context, const Force *force);

static inline Vec2 force_on_b(const Force *force)
{
    return vec2_add_scaled(vec2_scale(force->normal, force->along), vec2_left(force->normal),
                           force->tangent);
}

static inline Vec2 force_on_a(const Force *force)
{
    return vec2_scale(force_on_b(force), -1);
}

/* One that acts on a ball's centre, and comes from no thing. */
static inline Force force_from_afar(ForceKind kind, BallId ball, Vec2 centre, Vec2 on_ball)
{
    return (Force){.kind = kind,
                   .a = ball,
                   .side = SIDE_NONE,
                   .point = centre,
                   .normal = vec2_direction(on_ball),
                   .along = -vec2_length(on_ball)};
}

#endif
