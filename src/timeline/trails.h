/* Where each ball has been in the last moments. */
#ifndef CAROM_TIMELINE_TRAILS_H
#define CAROM_TIMELINE_TRAILS_H

#include "physics/engine.h"

enum { TRAIL_STEPS = 150, MOST_TRAILS = 40 }; /* among more balls, trails are only clutter */

typedef struct {
    BallId ball;
    size_t length;
    Vec2 points[TRAIL_STEPS]; /* a ring, one a step */
} Trail;

typedef struct {
    Trail items[MOST_TRAILS];
    size_t count;
    size_t newest; /* the place in every ring */
    double latest; /* s */
    bool started;
} Trails;

void trails_clear(Trails *trails);

/* When the next point is wanted, on the way to `goal`; infinity if none is. */
double trails_due(const Trails *trails, const Engine *engine, double goal);

void trails_record(Trails *trails, const World *world, double due);

void trails_archive(Trails *trails, Archive *archive);

/* NULL if the ball has none. */
const Trail *trails_find(const Trails *trails, BallId ball);

/* `age` 0 is the newest. */
static inline Vec2 trails_point(const Trails *trails, const Trail *trail, size_t age)
{
    return trail->points[(trails->newest + TRAIL_STEPS - age) % TRAIL_STEPS];
}

static inline double trails_span(const Rules *rules)
{
    return TRAIL_STEPS * rules_step(rules);
}

#endif
