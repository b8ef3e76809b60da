/* One walk over the arrays that a struct owns serves to copy, free, size, save and load it.
 *
 * A struct's walker names each of its pointers once. To copy, walk a shallow copy. */
#ifndef CAROM_BASE_WALK_H
#define CAROM_BASE_WALK_H

#include "base/archive.h"

#include <stddef.h>

typedef enum { WALK_COPY, WALK_FREE, WALK_MEASURE, WALK_SAVE, WALK_LOAD } WalkKind;

/* Start it as (Walk){.kind = WALK_COPY}. */
typedef struct {
    WalkKind kind;
    size_t bytes;     /* that a copy of all walked so far holds */
    Archive *archive; /* to save or load; the bytes are as in memory, and suit only this build */
} Walk;

typedef void Walker(void *owner, Walk *walk);

/* These return what the pointer is to be from now on. */

/* An array with room for `capacity` items, of which the first `count` matter. */
void *walk_array(Walk *walk, void *items, size_t count, size_t capacity, size_t size);

/* Scratch that grows as it is needed, and that a copy starts without. */
void *walk_scratch(Walk *walk, void *items, size_t *capacity);

/* One struct, and what it owns in turn. */
void *walk_struct(Walk *walk, void *owner, size_t size, Walker *walker);

#define WALK_PART(walk, items, count, capacity)                                                    \
    ((items) = walk_array(walk, items, count, capacity, sizeof *(items)))
#define WALK_ARRAY(walk, items, count) WALK_PART(walk, items, count, count)

#endif
