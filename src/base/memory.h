/* Allocation that cannot fail: out of memory, the program says so and exits with status 1. */
#ifndef CAROM_BASE_MEMORY_H
#define CAROM_BASE_MEMORY_H

#include <stddef.h>
#include <stdio.h>

#define NEVER_NULL __attribute__((returns_nonnull))

NEVER_NULL void *memory_zeroed(size_t count, size_t size);
NEVER_NULL void *memory_resize(void *items, size_t count, size_t size);

/* Uninitialised, and starting on a cache line. */
NEVER_NULL void *memory_aligned(size_t count, size_t size);

/* A copy that starts on a cache line. */
NEVER_NULL void *memory_copy(const void *items, size_t count, size_t size);

/* Moves the first `count` items to a block of `capacity` that starts on a cache line. */
NEVER_NULL void *memory_move(void *items, size_t count, size_t capacity, size_t size);

/* Makes room for `needed` items, growing geometrically. */
NEVER_NULL void *memory_reserve(void *items, size_t *capacity, size_t needed, size_t size);

/* As open_memstream. */
NEVER_NULL FILE *memory_stream(char **text, size_t *length);

#endif
