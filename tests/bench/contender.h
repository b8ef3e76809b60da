/* An engine that can be timed on a scene. */
#ifndef CAROM_BENCH_CONTENDER_H
#define CAROM_BENCH_CONTENDER_H

#include "physics/model/world.h"

typedef struct {
    const char *name;
    /* carom lets balls sleep whatever `sleeping` says, having no switch for it. */
    void *(*start)(const World *world, bool sleeping);
    void (*run)(void *state, int from, int to); /* in steps of 1/60 s */
    /* Writes the balls, and the count of hits if it keeps one, and frees the state. */
    void (*finish)(void *state, World *world);
} Contender;

extern const Contender carom_contender, chipmunk_contender, box2d_contender;

#endif
