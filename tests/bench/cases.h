/* The scenes that are timed. */
#ifndef CAROM_BENCH_CASES_H
#define CAROM_BENCH_CASES_H

#include "scene/scene.h"

#include <stdio.h>

typedef struct Case Case;
struct Case {
    const char *name;
    void (*write)(FILE *out, const Case *which); /* the scene, from the world's keys on */
    int count, seconds;
    double size; /* a pile's width, or the radius of a giant in a gas */
    bool game;   /* as games run it: with friction, and the peer's sleeping on */
    bool alone;  /* it is no scene for a game engine */
};

extern const Case cases[];
extern const size_t case_count;

/* The world points into the scene. */
World case_build(const Case *which, int seed, Scene *scene);

#endif
