/* The quantities of the summary and series reports. */
#ifndef CAROM_MEASURE_QUANTITIES_H
#define CAROM_MEASURE_QUANTITIES_H

#include "base/number.h"
#include "measure/gauge.h"
#include "physics/engine.h"
#include "scene/keys.h"

/* Scripts read these by position too: add new ones only at the end. */
typedef enum {
    QUANTITY_TIME,
    QUANTITY_BALLS,
    QUANTITY_MASS,
    QUANTITY_SOLVER,
    QUANTITY_KINETIC,
    QUANTITY_POTENTIAL,
    QUANTITY_ENERGY,
    QUANTITY_PX,
    QUANTITY_PY,
    QUANTITY_LOST,
    QUANTITY_ADDED,
    QUANTITY_DRIFT,
    QUANTITY_BALL_HITS,
    QUANTITY_WALL_HITS,
    QUANTITY_OVERLAP,
    QUANTITY_TEMPERATURE,
    QUANTITY_PRESSURE,
    QUANTITY_PRESSURE_ERROR,
    /* Those from here on are only in worlds that use them. */
    QUANTITY_AREA,
    QUANTITY_POCKETED,
    QUANTITY_ROTATIONAL,
    QUANTITY_ANGULAR_MOMENTUM,
    QUANTITY_PROBE_BALLS, /* these two come for each probe, after its name */
    QUANTITY_PROBE_TEMPERATURE,
    QUANTITY_COUNT,
} Quantity;

extern const char *const quantity_names[QUANTITY_COUNT];

typedef struct {
    Quantity quantity;
    uint32_t probe; /* its id, or 0 */
    char name[LONGEST_TEXT + 16];
    double number;    /* as last read */
    NumberText value; /* as last measured */
} QuantityColumn;

/* The quantities of one run. They stay the same whatever its events add or remove. */
typedef struct {
    QuantityColumn *columns;
    size_t count;
} Quantities;

/* Takes the world at time 0. */
Quantities quantities_new(const World *world);
void quantities_free(Quantities *quantities);

/* Takes only the numbers, and so works on any selection of columns. */
void quantities_read(Quantities *quantities, Engine *engine, const Gauge *gauge);

/* Counts are never rounded to `digits`. */
void quantities_measure(Quantities *quantities, Engine *engine, const Gauge *gauge, int digits);

#endif
