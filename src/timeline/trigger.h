/* The events that wait for a condition. Each looks a stretch ahead, and keeps what it has found in
 * the world, so that it fires at the same instant in a replay or after a checkpoint. */
#ifndef CAROM_TIMELINE_TRIGGER_H
#define CAROM_TIMELINE_TRIGGER_H

#include "measure/condition.h"
#include "physics/engine.h"

/* Reads an event's `when`, which takes no suffix. */
bool trigger_parse(const char *text, const World *world, Condition *condition, Error *error);

/* Gives an event its condition as the world now names things. */
bool trigger_prepare(Part *event, const World *world, Error *error);

/* Of one that has been prepared. */
Condition trigger_condition(const Trigger *trigger);

/* Sets off those of a run that has yet to move, and any that are new. */
bool triggers_begin(Engine *engine, Error *error);

/* When the first of them must look ahead again, or fires; infinite if there is none. */
double triggers_due(const Engine *engine);

/* Lets those that are due look ahead. Returns the first that fires at `now`, or NULL. */
const Part *triggers_serve(Engine *engine, double now);

/* Call when anything but the engine and the timed parts has changed the world. */
void triggers_interrupt(Engine *engine);

/* Reads into an engine at its start, from which a loaded one then takes its events. */
void triggers_archive(Engine *engine, Archive *archive);

#endif
