/* Pairs of indices. */
#ifndef CAROM_PHYSICS_COLLIDE_PAIR_LIST_H
#define CAROM_PHYSICS_COLLIDE_PAIR_LIST_H

#include <stddef.h>
#include <stdint.h>

typedef struct {
    uint32_t a, b; /* indices, a < b */
} Pair;

typedef struct {
    Pair *items; /* in order of b */
    size_t count, capacity;
} PairList;

#endif
