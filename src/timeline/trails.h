/* Where each ball has been in the last moments. */
#ifndef CAROM_TIMELINE_TRAILS_H
#define CAROM_TIMELINE_TRAILS_H

#include "physics/engine.h"

enum { TRAIL_STEPS = 150, MOST_TRAILS = 40 }; /* among more balls, trails are only clutter */

typedef struct {
    Vec2 points[TRAIL_STEPS][MOST_TRAILS]; /* a ring, one row a step */
    size_t newest, length;
    uint32_t balls;
    double latest; /* s */
} Trails;

void trails_clear(Trails *trails);

/* When the next point is wanted, on the way to `goal`; infinity if none is. */
double trails_due(const Trails *trails, const Engine *engine, double goal);

void trails_record(Trails *trails, const World *world);

/* `age` 0 is the newest. */
static inline Vec2 trails_point(const Trails *trails, uint32_t ball, size_t age)
{
    return trails->points[(trails->newest + TRAIL_STEPS - age) % TRAIL_STEPS][ball];
}

static inline double trails_span(const Rules *rules)
{
    return TRAIL_STEPS * rules_step(rules);
}

#endif
