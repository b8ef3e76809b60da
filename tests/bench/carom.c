#include "contender.h"

#include "base/memory.h"
#include "physics/engine.h"

#include <stdio.h>
#include <stdlib.h>

static void *start(const World *world, bool sleeping)
{
    (void)sleeping;
    World copy = world_copy(world);
    Engine *engine = memory_zeroed(1, sizeof *engine);
    *engine = engine_start(&copy);
    return engine;
}

static void run(void *state, int from, int to)
{
    (void)from;
    Run request = {
        .until = (double)to / STEPS_A_SECOND, .last_tick = ANY_TICK, .last_work = UINT64_MAX};
    Error error;
    if (engine_run(state, &request, &error) != RUN_ARRIVED) {
        fprintf(stderr, "bench: %s\n", error.message);
        exit(EXIT_FAILURE);
    }
}

static void finish(void *state, World *world)
{
    world_free(world);
    *world = world_copy(engine_world(state));
    engine_free(state);
    free(state);
}

const Contender carom_contender = {"carom", start, run, finish};
