/* Units of measure, and numbers that are written with one or as a fraction. */
#ifndef CAROM_SCENE_UNIT_H
#define CAROM_SCENE_UNIT_H

#include "base/error.h"

/* The dimension of a value, which decides the units that it may be given in. */
typedef enum {
    UNIT_NONE,
    UNIT_LENGTH,
    UNIT_TIME,
    UNIT_SPEED,
    UNIT_ACCELERATION,
    UNIT_MASS,
    UNIT_DENSITY,
    UNIT_ENERGY,
    UNIT_ANGLE,
    UNIT_FREQUENCY,
    UNIT_ANGULAR_SPEED,
    UNIT_STIFFNESS,
    UNIT_FORCE,
    UNIT_MOMENTUM,
    UNIT_POWER,
    UNIT_AREA,
    UNIT_LINEAR_DRAG,
    UNIT_QUADRATIC_DRAG,
    UNIT_ATTRACTION,
} Unit;

/* To SI, and angles to degrees. In two parts, so that 30 cm is 0.3 to the last bit. */
typedef struct {
    double times, divided_by;
} Conversion;

/* A value as it was written. */
typedef struct {
    double number;
    const char *unit; /* the rest of the text, which is empty for a bare number */
} Measure;

typedef struct {
    char text[128];
} UnitList;

/* Finds a unit of this dimension by any of its spellings. Blanks and brackets do not count. */
bool unit_find(Unit dimension, const char *spelling, Conversion *conversion);

/* The units of a dimension, for a message, each after a blank. */
UnitList unit_list(Unit dimension);

/* The unit that values are kept in, for a label; NULL for UNIT_NONE. */
const char *unit_symbol(Unit dimension);

/* Reads the finite number or fraction that starts `text`. */
bool unit_split(const char *text, Measure *measure);

/* The value in SI, or an error that says which units `name` takes. */
bool unit_apply(Unit dimension, Measure measure, const char *name, double *value, Error *error);

#endif
