/* A run with no terminal, from its start to its end or its stop. It writes nothing. */
#ifndef CAROM_RUN_SIMULATION_H
#define CAROM_RUN_SIMULATION_H

#include "measure/meter.h"

/* When a run measures, and when it ends. */
typedef struct {
    double from, until;       /* s */
    bool open_ended;          /* only a stop may end it, and `until` counts for nothing */
    const char *const *stops; /* conditions */
    size_t stop_count;
} RunLimits;

/* The latest that a run under these rules can end. */
double limits_until(const RunLimits *limits, const Rules *rules);

typedef struct {
    double work, time;
} Pace;

typedef struct {
    Engine engine;
    Meter meter;
    double until;   /* s, the latest that it can end */
    double reached; /* s */
    bool open_ended, stopped;
    bool has_triggers; /* at the start */
    bool unmeasured;   /* its checkpoint is from before there were meters, so they start there */
    Pace pace;
} Simulation;

typedef enum {
    ADVANCE_GOING, /* it has done a slice of the work */
    ADVANCE_ARRIVED,
    ADVANCE_ENDED,
    ADVANCE_FAILED,
} Advance;

/* Takes the world over. Free it even if this fails, as it does on a bad condition. Then tell the
 * meter what will be read, and begin. */
bool simulation_start(Simulation *simulation, const RunLimits *limits, World *world, Error *error);
void simulation_begin(Simulation *simulation);
void simulation_free(Simulation *simulation);

/* Towards the time `due`, which may be infinite. The listener may be NULL. */
Advance simulation_advance(Simulation *simulation, double due, ImpactListener *listener,
                           void *context, Error *error);

/* All but the engine, which must follow, and after loading that, call simulation_resume. */
void simulation_archive(Simulation *simulation, Archive *archive);
void simulation_resume(Simulation *simulation);

#endif
