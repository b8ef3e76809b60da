/* A request to move the world on, as every solver takes it. */
#ifndef CAROM_PHYSICS_RUN_H
#define CAROM_PHYSICS_RUN_H

#include "base/scalar.h"

typedef struct Impact Impact;

/* A tick is one indivisible act: an event, a substep or a command. Time alone cannot name a
 * state, as millions of collisions may share one double. */
typedef uint64_t Tick;
#define ANY_TICK UINT64_MAX

/* Work is counted in units of about one pair test, the same on every machine. */
typedef uint64_t Work;
#define WORK_SLICE ((Work)200000) /* a millisecond or two */

/* In steps. Sums of steps miss a round time by round-off. */
#define STEP_SLACK 1e-9

typedef struct {
    Tick ticks;
    Work work;
} Odometer;

/* Returns true to stop the run after the present tick. */
typedef bool ImpactListener(void *context, const Impact *impact);

typedef struct {
    double until;   /* s */
    Tick last_tick; /* ANY_TICK, or with `until` a moment that the run is known to pass */
    Work last_work;
    ImpactListener *listener; /* may be NULL */
    void *context;
    bool hears_snaps; /* the listener is told of strings that snap taut too */
    bool stopped;     /* set once the listener has asked to stop */
    double
        deadline; /* s; set by the engine. A solver arrives at exactly this time, if not before */
    double
        least_substep; /* s; likewise. A run that needs shorter ones would never end, and fails */
} Run;

typedef enum {
    RUN_ARRIVED,  /* at `until` or `last_tick` */
    RUN_PAUSED,   /* out of work, or stopped by the listener; it can go on as if it had not */
    RUN_HANDOVER, /* from a solver to the engine only: the other solver would do better */
    RUN_STALLED,  /* likewise: a side has begun to wait or been struck, which sets a new deadline */
    RUN_DUE,      /* from the engine only: at the time of a source or an event */
    RUN_FAILED,
} RunResult;

static inline bool run_must_pause(const Run *run, const Odometer *odometer)
{
    return run->stopped || odometer->work >= run->last_work;
}

/* For solvers that take steps. */
static inline bool run_has_arrived(const Run *run, const Odometer *odometer, double time,
                                   double step)
{
    if (time >= run->deadline)
        return true;
    return run->last_tick == ANY_TICK ? time >= run->until - STEP_SLACK * lesser(step, run->until)
                                      : odometer->ticks >= run->last_tick;
}

#endif
