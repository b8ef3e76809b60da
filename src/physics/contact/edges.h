/* The neighbours of each ball, side by side in memory, so that no step of a walk over them waits
 * for the one before. */
#ifndef CAROM_PHYSICS_CONTACT_EDGES_H
#define CAROM_PHYSICS_CONTACT_EDGES_H

#include <stdbool.h>
#include <stdint.h>

/* A neighbour as one of its balls sees it. */
typedef struct {
    uint32_t neighbor;
    uint32_t other; /* the slot at its far end */
} Edge;

/* A ball's part of the pool, oldest first. It starts as zeros. */
typedef struct {
    uint32_t first, count, capacity;
} EdgeList;

/* A list that outgrows its part moves to a new one, twice as large. Starts as zeros. */
typedef struct {
    Edge *edges;
    uint32_t used, capacity;
} EdgePool;

void edges_grow(EdgePool *pool, EdgeList *list);

static inline void edges_add(EdgePool *pool, EdgeList *list, Edge edge)
{
    if (list->count == list->capacity)
        edges_grow(pool, list);
    pool->edges[list->first + list->count++] = edge;
}

/* The older ones stay where they are. */
static inline void edges_remove(EdgePool *pool, EdgeList *list, uint32_t neighbor)
{
    uint32_t kept = list->first;
    for (uint32_t i = kept, end = kept + list->count--; i < end; i++) {
        const Edge edge = pool->edges[kept] = pool->edges[i];
        kept += edge.neighbor != neighbor;
    }
}

#endif
