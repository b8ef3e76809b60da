/* Measures pressure over a span of time, with a standard error from block averages. */
#ifndef CAROM_REPORT_GAUGE_H
#define CAROM_REPORT_GAUGE_H

#include "physics/engine.h"
#include "physics/model/totals.h"

enum { MOST_BLOCKS = 64 }; /* when they are all full, neighbours merge */

typedef struct {
    double time;     /* s */
    double integral; /* of pressure over time, from time 0 */
} GaugeMark;

typedef struct {
    double from, block;   /* s */
    double heat_at_start; /* J, the kinetic energy about the centre of mass */
    GaugeMark marks[MOST_BLOCKS + 1];
    size_t count;
} Gauge;

typedef struct {
    double mean, error; /* NaN where there is too little to go on */
} Pressure;

/* Takes the world at time 0. */
Gauge gauge_new(const World *world, double from, double until);

/* When gauge_mark is next to be called. */
double gauge_due(const Gauge *gauge);

void gauge_mark(Gauge *gauge, const Engine *engine);
Pressure gauge_read(const Gauge *gauge, const Engine *engine);

#endif
