/* A list of quantities, each with the name that heads it. */
#ifndef CAROM_MEASURE_COLUMNS_H
#define CAROM_MEASURE_COLUMNS_H

#include "measure/quantity.h"

typedef struct {
    Quantity quantity;
    const char *name;
} QuantityColumn;

typedef struct {
    QuantityColumn *items;
    size_t count, capacity;
    TextPool *pool;
} QuantityColumns;

void columns_free(QuantityColumns *columns);

/* One that is there already under that name is passed over. */
void columns_add(QuantityColumns *columns, Quantity quantity, const char *name);

/* Adds those of a summary. It takes the world at time 0, and whether the run has a --stop,
 * and measured tracks. */
void columns_add_summary(QuantityColumns *columns, const World *world, bool stops, bool measured);

/* Adds those that are named between commas. */
bool columns_parse(QuantityColumns *columns, const char *names, const World *world, Error *error);

#endif
