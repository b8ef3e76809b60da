#include "base/walk.h"

#include "base/memory.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

void *walk_array(Walk *walk, void *items, size_t count, size_t capacity, size_t size)
{
    assert(count <= capacity);
    if (!items)
        return NULL;
    walk->bytes += capacity * size;
    if (walk->kind == WALK_COPY)
        return memcpy(memory_aligned(capacity, size), items, count * size);
    if (walk->kind == WALK_LOAD)
        items = memory_aligned(capacity, size);
    if (walk->archive)
        archive_bytes(walk->archive, items, count * size);
    if (walk->kind != WALK_FREE)
        return items;
    free(items);
    return NULL;
}

void *walk_scratch(Walk *walk, void *items, size_t *capacity)
{
    if (walk->kind == WALK_MEASURE || walk->kind == WALK_SAVE)
        return items;
    if (walk->kind == WALK_FREE)
        free(items);
    *capacity = 0;
    return NULL;
}

void *walk_struct(Walk *walk, void *owner, size_t size, Walker *walker)
{
    if (owner && walk->kind == WALK_FREE)
        walker(owner, walk);
    owner = walk_array(walk, owner, 1, 1, size);
    if (owner)
        walker(owner, walk);
    return owner;
}
