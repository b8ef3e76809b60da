/* An engine that can be timed on a scene. */
#ifndef CAROM_BENCH_CONTENDER_H
#define CAROM_BENCH_CONTENDER_H

#include "physics/model/world.h"

/* For a peer. carom has no such switches. */
typedef struct {
    bool sleeping;
    int substeps;
} Tuning;

typedef struct {
    const char *name;
    void *(*start)(const World *world, Tuning tuning);
    void (*run)(void *state, int from, int to); /* in steps of 1/60 s */
    /* A copy with the balls as they are, and the counts of hits and pocketed balls that it keeps.
     */
    World (*read)(void *state);
    void (*finish)(void *state);
} Contender;

extern const Contender carom_contender, box2d_contender;

#endif
