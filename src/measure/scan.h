/* Looks a stretch ahead on a copy of the engine, and samples quantities there. A stretch ends at
 * the next hit that bears on them, and is as short as their curves need. So what is found depends
 * only on the run, and never on where anyone stops it. */
#ifndef CAROM_MEASURE_SCAN_H
#define CAROM_MEASURE_SCAN_H

#include "measure/condition.h"
#include "measure/instant.h"
#include "measure/statistics.h"

/* One quantity that is being followed, for its suffixes or for a condition. */
typedef struct {
    Condition condition; /* only its quantity, unless it `waits` */
    bool waits;
    bool sampled; /* a rate needs no more than its two ends */
    double armed; /* s, since when the condition has once been false; infinite if it has not */
    double lowest, highest; /* of the values so far, by which an error is judged */
    Stretch stretch;
    Statistics statistics; /* up to the start of the stretch */
} Channel;

typedef struct {
    Channel *channels;
    size_t count;
    PressureMarks moments;
    double step;  /* s, the scale of time for stretches where the solver sets none */
    double span;  /* s, the length to try next */
    Engine ahead; /* at or just before the end of the last stretch, if `has_ahead` */
    bool has_ahead;
} Scan;

/* Fills in the stretch of each channel that is sampled, from `now`, where the engine is, to no
 * later than `limit`. Returns the end. If that is a hit, the last sample is from just before it. */
double scan_ahead(Scan *scan, Engine *engine, double now, double limit);

void scan_drop_ahead(Scan *scan);

#endif
