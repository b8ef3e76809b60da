#include "scene/pool.h"

#include "base/memory.h"
#include "base/text.h"

#include <stdlib.h>
#include <string.h>

const char *pool_keep(TextPool **pool, const char *text)
{
    const size_t size = strlen(text) + 1;
    TextPool *newest = memory_zeroed(1, sizeof *newest + size);
    newest->older = *pool;
    *pool = newest;
    text_defuse(memcpy(newest->text, text, size));
    return newest->text;
}

void pool_free(TextPool *pool)
{
    while (pool) {
        TextPool *older = pool->older;
        free(pool);
        pool = older;
    }
}
