#include "base/memory.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>

enum { CACHE_LINE = 64, HUGE_PAGE = 2 << 20 };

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
    const size_t bytes = count * size;
    void *block = NULL;
    if (posix_memalign(&block, bytes < HUGE_PAGE ? CACHE_LINE : HUGE_PAGE, bytes ? bytes : 1) != 0)
        block = NULL;
#ifdef MADV_HUGEPAGE
    /* A large gas reads its arrays at random, and with small pages it misses the TLB each time. */
    if (block && bytes >= HUGE_PAGE)
        madvise(block, bytes - bytes % HUGE_PAGE, MADV_HUGEPAGE);
#endif
    return checked(block);
}

void *memory_copy(const void *items, size_t count, size_t size)
{
    void *copy = memory_aligned(count, size);
    return count ? memcpy(copy, items, count * size) : copy;
}

void *memory_move(void *items, size_t count, size_t capacity, size_t size)
{
    void *moved = memory_aligned(capacity, size);
    if (count > 0)
        memcpy(moved, items, count * size);
    free(items);
    return moved;
}

void *memory_reserve(void *items, size_t *capacity, size_t needed, size_t size)
{
    if (items && needed <= *capacity)
        return items;
    *capacity = needed + needed / 2 + 8;
    return memory_resize(items, *capacity, size);
}

FILE *memory_stream(char **text, size_t *length)
{
    return checked(open_memstream(text, length));
}
