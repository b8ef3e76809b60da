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

#endif
