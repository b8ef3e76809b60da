/* Seeded random numbers that are the same on every machine. */
#ifndef CAROM_BASE_RANDOM_H
#define CAROM_BASE_RANDOM_H

#include "base/vec2.h"

#include <stddef.h>
#include <stdint.h>

/* Start it as (Random){seed}. */
typedef struct {
    uint64_t state;
} Random;

double random_between(Random *random, double low, double high);
size_t random_below(Random *random, size_t limit);
double random_normal(Random *random);
Vec2 random_direction(Random *random);

#endif
