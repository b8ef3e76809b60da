/* Finds the value of a key at which a quantity ends at a given value, or at its most or least. */
#ifndef CAROM_RUN_SOLVE_H
#define CAROM_RUN_SOLVE_H

#include "run/experiment.h"
#include "run/variable.h"

typedef enum { AIM_VALUE, AIM_MAX, AIM_MIN } Aim;

typedef struct {
    Variable unknown;
    const char *name; /* of the quantity */
    const char *wanted;
    Aim aim;
    double target; /* problem_check reads it from `wanted` */
    bool shows_progress;
    bool counts; /* so the quantity is level between its jumps */
} Problem;

/* Reads the values of --solve and --for. It lives in the scene's pool. */
bool problem_parse(const char *unknown, const char *goal, Scene *scene, Problem *problem,
                   Error *error);

/* Looks the quantity up in a world of the scene. */
bool problem_check(Problem *problem, const World *world, Error *error);

/* Each run is the variant with the unknown set too. The experiment's own names play no part. */
bool problem_solve(const Problem *problem, const Experiment *experiment, Variant variant,
                   double *solution, Error *error);

#endif
