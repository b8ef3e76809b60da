#include "physics/contact/edges.h"

#include "base/memory.h"

#include <string.h>

enum { FIRST_CAPACITY = 8 }; /* a cache line */

void edges_grow(EdgePool *pool, EdgeList *list)
{
    const uint32_t capacity = list->capacity > 0 ? 2 * list->capacity : FIRST_CAPACITY;
    if (pool->used + capacity > pool->capacity) {
        pool->capacity = pool->used + pool->used / 2 + capacity;
        pool->edges = memory_move(pool->edges, pool->used, pool->capacity, sizeof(Edge));
    }
    Edge *const part = memset(pool->edges + pool->used, 0, capacity * sizeof(Edge));
    memcpy(part, pool->edges + list->first, list->count * sizeof(Edge));
    *list = (EdgeList){pool->used, list->count, capacity};
    pool->used += capacity;
}
