/* What --stop and `when` wait for: rest, or a quantity on one side of a value. */
#ifndef CAROM_MEASURE_CONDITION_H
#define CAROM_MEASURE_CONDITION_H

#include "measure/quantity.h"

typedef enum { IS_BELOW, IS_AT_MOST, IS_ABOVE, IS_AT_LEAST } Relation;

typedef struct {
    Quantity quantity;
    Relation relation;
    double threshold;
} Condition;

bool condition_parse(const char *text, const World *world, Condition *condition, Error *error);

/* Reads a value of this quantity, which may have a unit. */
bool condition_parse_value(const char *text, Quantity quantity, double *value, Error *error);

typedef struct {
    char text[4 * NUMBER_ROOM];
} ConditionText;

/* Of one with no suffix, by ids. It reads back the same. */
ConditionText condition_text(const Condition *condition);

/* Never for NaN. */
bool condition_holds(const Condition *condition, double value);

#endif
