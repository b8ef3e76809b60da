/* Pairs of indices. */
#ifndef CAROM_PHYSICS_COLLIDE_PAIR_LIST_H
#define CAROM_PHYSICS_COLLIDE_PAIR_LIST_H

#include "base/memory.h"

#include <stddef.h>
#include <stdint.h>

typedef struct {
    uint32_t a, b; /* of balls, with a < b; or of a ball and a Fixture */
} Pair;

typedef struct {
    Pair *items;
    size_t count, capacity;
} PairList;

static inline void pair_list_add(PairList *list, Pair pair)
{
    if (list->count == list->capacity)
        list->items = memory_reserve(list->items, &list->capacity, list->count + 1, sizeof pair);
    list->items[list->count++] = pair;
}

#endif
