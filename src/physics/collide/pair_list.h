/* Pairs of indices. */
#ifndef CAROM_PHYSICS_COLLIDE_PAIR_LIST_H
#define CAROM_PHYSICS_COLLIDE_PAIR_LIST_H

#include <stddef.h>
#include <stdint.h>

typedef struct {
    uint32_t a, b; /* of balls, with a < b; or of a ball and a Fixture */
} Pair;

typedef struct {
    Pair *items;
    size_t count, capacity;
} PairList;

#endif
