/* The kinds of quantity, each with its SI unit. Curves of one kind share a panel of a plot. */
#ifndef CAROM_MEASURE_DIMENSION_H
#define CAROM_MEASURE_DIMENSION_H

#include "scene/unit.h"

typedef enum {
    DIMENSION_NUMBER,
    DIMENSION_TIME,
    DIMENSION_LENGTH,
    DIMENSION_AREA,
    DIMENSION_ANGLE,
    DIMENSION_VELOCITY,
    DIMENSION_ACCELERATION,
    DIMENSION_SPIN,
    DIMENSION_MASS,
    DIMENSION_MOMENTUM,
    DIMENSION_IMPULSE,
    DIMENSION_ANGULAR_MOMENTUM,
    DIMENSION_FORCE,
    DIMENSION_PRESSURE,
    DIMENSION_ENERGY,
    DIMENSION_HEAT,
    DIMENSION_POWER,
    DIMENSION_OVERLAP,
    DIMENSION_BALLS,
    DIMENSION_HITS,
    DIMENSION_FLAG,
    DIMENSION_FREQUENCY,
    DIMENSION_RATE, /* of any kind that has no rate of its own */
    DIMENSION_COUNT,
} DimensionId;

typedef struct {
    const char *name;
    const char *symbol; /* NULL for a pure number */
    Unit unit;          /* that a value may be written in */
    DimensionId rate;   /* of its change over time; DIMENSION_NUMBER if that has no name */
    bool whole;
} Dimension;

extern const Dimension dimensions[DIMENSION_COUNT];

typedef struct {
    char text[48];
} DimensionSymbol;

/* In ASCII, such as m/s^2; empty for a pure number. */
DimensionSymbol dimension_plain_symbol(const Dimension *dimension);

#endif
