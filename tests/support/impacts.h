/* The first impacts of a run. */
#ifndef CAROM_TESTS_IMPACTS_H
#define CAROM_TESTS_IMPACTS_H

#include "worlds.h"

typedef struct {
    Impact of[40];
    int count;
} Impacts;

/* Stops early when there is no room for more. */
Impacts impacts_until(Engine *engine, double time);

#endif
