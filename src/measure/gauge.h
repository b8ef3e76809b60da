/* Measures pressure over a span of time, with a standard error from block averages. */
#ifndef CAROM_MEASURE_GAUGE_H
#define CAROM_MEASURE_GAUGE_H

#include "physics/engine.h"
#include "physics/model/totals.h"

enum { MOST_BLOCKS = 64 }; /* when they are all full, neighbours merge */

typedef struct {
    double time;     /* s */
    double integral; /* of pressure over time, from time 0 */
} GaugeMark;

/* Apparatus may change the balls' number and momentum, and the box. So there the integral is
 * summed from readings, several to a block. */
typedef struct {
    GaugeMark mark;
    double wall_impulse, virial; /* as in the ledger */
    double heat;                 /* J, N kT in a periodic world */
} GaugeReading;

typedef struct {
    double from, block;   /* s */
    double heat_at_start; /* J, the kinetic energy about the centre of mass */
    GaugeMark marks[MOST_BLOCKS + 1];
    size_t count;
    bool summing; /* readings are added up, as the ledger alone cannot give the pressure */
    GaugeReading last;
    double least_interval; /* s, between readings */
} Gauge;

typedef struct {
    double mean, error; /* NaN where there is too little to go on */
} Pressure;

/* Takes the world at time 0. */
Gauge gauge_new(const World *world, double from, double until);

/* The mean pressure over a span, in this box, from what the ledger gained in it. `heat` is the
 * mean of N kT, and counts only in a periodic world. NaN in an open one. */
double gauge_pressure(const Rules *rules, double span, double wall_impulse, double virial,
                      double heat);

/* Whether a side is described, now or by an event to come. */
bool gauge_has_sides(const Apparatus *apparatus);

/* N kT; 0 if there are too few balls to have a temperature. */
double gauge_heat(const World *world);

/* When gauge_mark is next to be called. */
double gauge_due(const Gauge *gauge);

void gauge_mark(Gauge *gauge, Engine *engine);
void gauge_archive(Gauge *gauge, Archive *archive);
Pressure gauge_read(const Gauge *gauge, Engine *engine);

#endif
