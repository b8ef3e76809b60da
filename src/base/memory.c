#include "base/memory.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { CACHE_LINE = 64 };

static void *checked(void *block)
{
    if (!block) {
        fputs("carom: out of memory; try fewer balls\n", stderr);
        exit(EXIT_FAILURE);
    }
    return block;
}

void *memory_zeroed(size_t count, size_t size)
{
    return checked(calloc(count ? count : 1, size));
}

void *memory_resize(void *items, size_t count, size_t size)
{
    return checked(realloc(items, (count ? count : 1) * size));
}

void *memory_aligned(size_t count, size_t size)
{
    return checked(aligned_alloc(CACHE_LINE, (count * size / CACHE_LINE + 1) * CACHE_LINE));
}

void *memory_copy(const void *items, size_t count, size_t size)
{
    void *copy = memory_aligned(count, size);
    return count ? memcpy(copy, items, count * size) : copy;
}

void *memory_reserve(void *items, size_t *capacity, size_t needed, size_t size)
{
    if (items && needed <= *capacity)
        return items;
    *capacity = needed + needed / 2 + 8;
    return memory_resize(items, *capacity, size);
}
