/* Owns texts and other small blocks that are freed together, such as those of a scene. */
#ifndef CAROM_BASE_POOL_H
#define CAROM_BASE_POOL_H

#include <stddef.h>

typedef struct TextPool {
    struct TextPool *older;
    _Alignas(max_align_t) char text[];
} TextPool;

/* A copy, with its control characters replaced. */
const char *pool_keep(TextPool **pool, const char *text);

/* Zeroed room for anything else. */
void *pool_reserve(TextPool **pool, size_t size);

void pool_free(TextPool *pool);

#endif
