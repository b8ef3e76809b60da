/* The values of quantities at one instant of a run. */
#ifndef CAROM_MEASURE_INSTANT_H
#define CAROM_MEASURE_INSTANT_H

#include "measure/gauge.h"
#include "measure/quantity.h"

/* Start it as (Instant){.engine = engine}, with any of the next three, and use it only until the
 * engine moves. */
typedef struct {
    Engine *engine;
    const Gauge *gauge;           /* for the pressure since --from, and its error */
    const PressureMarks *moments; /* for that of the last moments, which goes before it */
    bool stopped;
    bool has_totals;
    Totals totals;
} Instant;

/* Without its suffix. What is gone is NaN. */
double instant_read(Instant *instant, Quantity quantity);

/* One of a ball's quantities, for each ball in the world's order. */
void instant_read_balls(Instant *instant, QuantityId id, double *values);

#endif
