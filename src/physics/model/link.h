/* A string, a rod or a spring, from the centre of a ball to that of another or to a pivot. */
#ifndef CAROM_PHYSICS_MODEL_LINK_H
#define CAROM_PHYSICS_MODEL_LINK_H

#include "physics/model/ball.h"
#include "physics/model/rules.h"

typedef enum { LINK_STRING, LINK_ROD, LINK_SPRING } LinkKind;

typedef struct {
    BallId a, b; /* `b` is NO_BALL for a pivot */
    Vec2 pivot;  /* m */
    LinkKind kind;
    double length;    /* m */
    double stiffness; /* N/m, of a spring */
    Vec2 offset; /* m, roughly from `a` to the other end: where edges are periodic, it tells which
                    copy of that is meant */
} Link;

/* With its ends `distance` apart. */
static inline double link_energy(const Link *link, double distance)
{
    const double stretch = distance - link->length;
    return link->kind == LINK_SPRING ? link->stiffness * stretch * stretch / 2 : 0;
}

/* From the centre of `a` to the other end, where those are now. */
static inline Vec2 link_offset(const Link *link, const Rules *rules, Vec2 a, Vec2 end)
{
    const Vec2 offset = vec2_sub(end, a);
    if (rules->boundary != BOUNDARY_PERIODIC)
        return offset;
    return (Vec2){offset.x - rules->size.x * nearbyint((offset.x - link->offset.x) / rules->size.x),
                  offset.y -
                      rules->size.y * nearbyint((offset.y - link->offset.y) / rules->size.y)};
}

/* N, of a spring. */
static inline double link_tension(const Link *link, double distance)
{
    return link->stiffness * (distance - link->length);
}

/* How a link lies. */
typedef struct {
    double length;   /* m, that it would need */
    Vec2 at_a, at_b; /* the directions in which each end stretches it */
} LinkSpan;

static inline double link_length_between(const Link *link, const Rules *rules, Vec2 a, Vec2 end)
{
    return vec2_length(link_offset(link, rules, a, end));
}

static inline LinkSpan link_span(const Link *link, const Rules *rules, Vec2 a, Vec2 end)
{
    const Vec2 offset = link_offset(link, rules, a, end);
    const Vec2 direction = vec2_direction(offset);
    return (LinkSpan){vec2_length(offset), vec2_scale(direction, -1), direction};
}

/* m/s², at which ends with these velocities stretch it by moving across it. */
static inline double link_bend(const LinkSpan *span, Vec2 a, Vec2 end)
{
    const double across = vec2_dot(vec2_sub(a, end), vec2_left(span->at_a));
    return across * across / span->length;
}

#endif
