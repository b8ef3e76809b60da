/* The event-driven solver: it jumps from collision to collision along true parabolas. */
#ifndef CAROM_PHYSICS_EXACT_EXACT_H
#define CAROM_PHYSICS_EXACT_EXACT_H

#include "physics/model/world.h"
#include "physics/run.h"

typedef struct Exact Exact;

/* From here on the solver holds the balls; the world's copies are stale until exact_read. */
Exact *exact_new(const World *world);
Exact *exact_copy(const Exact *exact);
void exact_free(Exact *exact);
size_t exact_bytes(const Exact *exact);

/* Returns RUN_HANDOVER when something has come to rest, which no number of events can follow. */
RunResult exact_run(Exact *exact, World *world, Run *run, Odometer *odometer);

/* Writes the balls as they are at the world's time. The solver is untouched. */
void exact_read(const Exact *exact, World *world);

/* After RUN_HANDOVER: the index of a ball that rests. */
uint32_t exact_resting_ball(const Exact *exact);

#endif
