/* The loop that takes events one by one. It returns RUN_HANDOVER with `resting` set. */
#ifndef CAROM_PHYSICS_EXACT_EVENTS_H
#define CAROM_PHYSICS_EXACT_EVENTS_H

#include "physics/exact/state.h"

RunResult exact_take_events_plain(ExactSolver *exact, World *world, Run *run, Odometer *odometer);
RunResult exact_take_events_avx2(ExactSolver *exact, World *world, Run *run, Odometer *odometer);

#endif
