/* The pressure over the last moments of a run, as plots, conditions and suffixes take it. */
#ifndef CAROM_MEASURE_MOMENTS_H
#define CAROM_MEASURE_MOMENTS_H

#include "physics/engine.h"

/* How long they last, in seconds. */
double moments_span(const Rules *rules);

PressureMarks moments_start(Engine *engine, double now);

/* When moments_mark is next to be called. */
double moments_due(const PressureMarks *marks);
void moments_mark(PressureMarks *marks, Engine *engine);

/* NaN until the second mark, as one hit in a tiny span would read as any pressure. */
double moments_pressure(const PressureMarks *marks, Engine *engine);

#endif
