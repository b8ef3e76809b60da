#include "contender.h"

#include "base/memory.h"
#include "timeline/agenda.h"

#include <stdio.h>
#include <stdlib.h>

static void *start(const World *world, Tuning tuning)
{
    (void)tuning;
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
    if (agenda_run(state, &request, &error) != RUN_ARRIVED) {
        fprintf(stderr, "bench: %s\n", error.message);
        exit(EXIT_FAILURE);
    }
}

static World read_world(void *state)
{
    return world_copy(engine_world(state));
}

static void finish(void *state)
{
    engine_free(state);
    free(state);
}

const Contender carom_contender = {"carom", start, run, read_world, finish};
