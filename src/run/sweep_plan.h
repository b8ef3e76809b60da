/* The runs of a sweep and the columns of its rows, worked out and checked before any run. */
#ifndef CAROM_RUN_SWEEP_PLAN_H
#define CAROM_RUN_SWEEP_PLAN_H

#include "run/solve.h"

enum { MOST_RUNS = 10000000, MOST_VARIED_KEYS = 16 };

typedef struct {
    const char *const *varied; /* the values of --vary */
    size_t varied_count;
    size_t repeats;             /* 0 without --repeat */
    size_t jobs;                /* 0 for one on each core */
    const char *unknown, *goal; /* of --solve and --for; NULL without them */
    bool alone;                 /* it solves once, outside a sweep */
} SweepOptions;

typedef struct {
    Experiment experiment;
    Scene scene; /* with the shared edits; its pool holds the rest */
    Variable variables[MOST_VARIED_KEYS];
    size_t variable_count;
    bool solves;
    Problem problem;
    uint64_t rows, repeats;
    World world; /* of one of the runs, in which to look up names */
    Scene world_scene;
} SweepPlan;

/* Free it even if this fails. */
bool sweep_plan(SweepPlan *plan, const Experiment *experiment, const SweepOptions *options,
                Error *error);
void sweep_plan_free(SweepPlan *plan);

/* Which of its values a variable has in this row. The last varies fastest. */
uint64_t sweep_plan_index(const SweepPlan *plan, uint64_t row, size_t variable);

/* Run `number` gives the solution, if it solves, and then the experiment's values. */
bool sweep_plan_run(const SweepPlan *plan, uint64_t number, double *values, Error *error);

/* Starts a message with the values that set this run apart. */
void sweep_plan_blame(const SweepPlan *plan, uint64_t number, Error *error);

#endif
