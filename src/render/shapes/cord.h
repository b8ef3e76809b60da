/* The line that shows a link, from rim to rim, in world units. */
#ifndef CAROM_RENDER_SHAPES_CORD_H
#define CAROM_RENDER_SHAPES_CORD_H

#include "physics/model/world.h"

typedef struct {
    LinkKind kind;
    Vec2 start, end; /* m */
    Vec2 sag;        /* m, of the middle of a slack string */
    double reach;    /* m, of a spring's coils to each side */
} Cord;

enum { MOST_CORD_POINTS = 20 };

typedef struct {
    Vec2 points[MOST_CORD_POINTS];
    int count;
} CordPath;

/* A link has one, and another after each point that it runs over. */
static inline uint32_t cord_count(const Link *link)
{
    return link->over.count + 1;
}

/* The first starts at ball `a`, and may pass out through a periodic edge. */
Cord cord_of(const World *world, const Link *link, uint32_t index);

/* The wheel that stands for a point that a string runs over. It lies inside the bend. */
typedef struct {
    Vec2 centre;   /* m */
    double radius; /* m */
    double trim;   /* m, from the point to where the string leaves the rim */
} Pulley;

Pulley cord_pulley(const World *world, const Link *link, uint32_t index);

Bounds cord_bounds(const Cord *cord);

/* Straight for a rod or a taut string, a parabola for a slack one, and a zigzag for a spring. */
CordPath cord_path(const Cord *cord);

#endif
