/* A string, a rod or a spring, from the centre of a ball to that of another or to a pivot. */
#ifndef CAROM_PHYSICS_MODEL_LINK_H
#define CAROM_PHYSICS_MODEL_LINK_H

#include "physics/model/ball.h"
#include "physics/model/polyline.h"
#include "physics/model/rules.h"

#include <float.h>

typedef enum { LINK_STRING, LINK_ROD, LINK_SPRING } LinkKind;

typedef struct {
    BallId a, b; /* `b` is NO_BALL for a pivot */
    Vec2 pivot;  /* m */
    LinkKind kind;
    double length;    /* m */
    double stiffness; /* N/m, of a spring */
    Vec2 offset;   /* m, roughly from `a` to the other end: where edges are periodic, it tells which
                      copy of that is meant */
    Polyline over; /* the fixed points that a string runs through, from `a` on */
    double angle;  /* degrees, at which `a` is to be put when the link is made; then UNSET */
} Link;

/* With its ends `distance` apart. */
static inline double link_energy(const Link *link, double distance)
{
    const double stretch = distance - link->length;
    return link->kind == LINK_SPRING ? link->stiffness * stretch * stretch / 2 : 0;
}

/* From the centre of `a` to the other end, where those are now; or to the first point that it runs
 * over. */
static inline Vec2 link_offset(const Link *link, const Rules *rules, Vec2 a, Vec2 end)
{
    const Vec2 offset = vec2_sub(link->over.count > 0 ? link->over.points[0] : end, a);
    if (!rules_wraps(rules))
        return offset;
    return (Vec2){offset.x - rules->size.x * nearbyint((offset.x - link->offset.x) / rules->size.x),
                  offset.y - (rules_wraps_upwards(rules) ? rules->size.y : 0) *
                                 nearbyint((offset.y - link->offset.y) / rules->size.y)};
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
    double leg_a,
        leg_b; /* m, from each end to the nearest point that it runs over; else its length, and 0 */
} LinkSpan;

static inline LinkSpan link_span(const Link *link, const Rules *rules, Vec2 a, Vec2 end)
{
    const Vec2 offset = link_offset(link, rules, a, end);
    const double leg = vec2_length(offset);
    const Vec2 direction = leg > 0 ? vec2_scale(offset, 1 / leg) : vec2_direction(offset);
    LinkSpan span = {leg, vec2_scale(direction, -1), direction, leg, 0};
    if (link->over.count == 0)
        return span;
    const Vec2 *last = &link->over.points[link->over.count - 1];
    for (const Vec2 *point = link->over.points; point < last; point++)
        span.length += vec2_length(vec2_sub(point[1], point[0]));
    span.at_b = vec2_direction(vec2_sub(end, *last));
    span.leg_b = greater(vec2_length(vec2_sub(end, *last)), DBL_MIN);
    span.length += span.leg_b;
    return span;
}

static inline double link_length_between(const Link *link, const Rules *rules, Vec2 a, Vec2 end)
{
    return link->over.count > 0 ? link_span(link, rules, a, end).length
                                : vec2_length(link_offset(link, rules, a, end));
}

/* rad/s, at which each leg turns when its ends have these velocities. */
static inline Vec2 link_turning(const LinkSpan *span, Vec2 a, Vec2 end)
{
    if (span->leg_b == 0)
        return (Vec2){vec2_dot(vec2_sub(a, end), vec2_left(span->at_a)) / span->leg_a, 0};
    return (Vec2){vec2_dot(a, vec2_left(span->at_a)) / span->leg_a,
                  vec2_dot(end, vec2_left(span->at_b)) / span->leg_b};
}

/* m/s², at which they stretch it by moving across it. */
static inline double link_bend(const LinkSpan *span, Vec2 a, Vec2 end)
{
    const Vec2 turning = link_turning(span, a, end);
    return turning.x * turning.x * span->leg_a + turning.y * turning.y * span->leg_b;
}

#endif
