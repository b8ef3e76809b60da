#include "base/pool.h"

#include "base/memory.h"
#include "base/text.h"

#include <stdlib.h>
#include <string.h>

void *pool_reserve(TextPool **pool, size_t size)
{
    TextPool *newest = memory_zeroed(1, sizeof *newest + size);
    newest->older = *pool;
    *pool = newest;
    return newest->text;
}

const char *pool_keep(TextPool **pool, const char *text)
{
    const size_t size = strlen(text) + 1;
    char *copy = memcpy(pool_reserve(pool, size), text, size);
    text_defuse(copy);
    return copy;
}

void pool_free(TextPool *pool)
{
    while (pool) {
        TextPool *older = pool->older;
        free(pool);
        pool = older;
    }
}
