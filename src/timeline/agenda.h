/* Runs an engine, and lets its sources and events act when they are due. */
#ifndef CAROM_TIMELINE_AGENDA_H
#define CAROM_TIMELINE_AGENDA_H

#include "physics/engine.h"

/* Like engine_run, but it never gives RUN_DUE. Each turn of a source and each event is one tick. At
 * one instant, events come first. The listener is told of bursts too. */
RunResult agenda_run(Engine *engine, Run *run, Error *error);

/* The same, and lets the events that wait for a condition look on from `run->until`. Once it has
 * arrived, no source or event acts before the time `next`, which is later. */
RunResult agenda_settle(Engine *engine, Run *run, double *next, Error *error);

#endif
