/* The quantities of the summary and series reports. */
#ifndef CAROM_REPORT_QUANTITIES_H
#define CAROM_REPORT_QUANTITIES_H

#include "base/number.h"
#include "physics/engine.h"
#include "report/gauge.h"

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
    QUANTITY_COUNT,
} Quantity;

extern const char *const quantity_names[QUANTITY_COUNT];

typedef struct {
    NumberText of[QUANTITY_COUNT];
} Quantities;

Quantities quantities_measure(Engine *engine, const Gauge *gauge);

#endif
