/* A string, a rod or a spring, from the centre of a ball to that of another or to a pivot. */
#ifndef CAROM_PHYSICS_MODEL_LINK_H
#define CAROM_PHYSICS_MODEL_LINK_H

#include "physics/model/ball.h"

typedef enum { LINK_STRING, LINK_ROD, LINK_SPRING } LinkKind;

typedef struct {
    BallId a, b; /* `b` is NO_BALL for a pivot */
    Vec2 pivot;  /* m */
    LinkKind kind;
    double length;    /* m */
    double stiffness; /* N/m, of a spring */
} Link;

/* With its ends `distance` apart. */
static inline double link_energy(const Link *link, double distance)
{
    const double stretch = distance - link->length;
    return link->kind == LINK_SPRING ? link->stiffness * stretch * stretch / 2 : 0;
}

#endif
