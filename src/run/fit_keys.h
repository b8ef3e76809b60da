/* The keys that a fit moves, and the unknowns that stand for them. */
#ifndef CAROM_RUN_FIT_KEYS_H
#define CAROM_RUN_FIT_KEYS_H

#include "run/least_squares.h"
#include "scene/scene.h"

typedef struct {
    const char *name;
    Override override; /* with the scene's own value */
    bool of_start;     /* it is one of those that `start` stands for */
    double measured;   /* then, its value by the first samples */
    bool logarithmic;  /* its unknown is its logarithm, as it must stay above 0 */
    double natural;    /* a large change of its unknown, going by the tracks */
    /* Of a start's x or vx, if the next key is its y or vy: the direction to what its ball rests
     * on, along which the two keep the scene's values. Else zero. */
    Vec2 support;
} FitKey;

typedef struct {
    FitKey items[MOST_UNKNOWNS];
    size_t count;
} FitKeys;

/* Reads the names between commas. `world` is the scene's. The scene may gain overrides that change
 * nothing, so that setting a fitted key will drop no other. */
bool fit_keys_parse(FitKeys *keys, const char *names, Scene *scene, const World *world,
                    Error *error);

double fit_key_value(const FitKey *key, double unknown);
double fit_key_unknown(const FitKey *key, double value);

/* Keeps each start on what its ball rests on. */
void fit_keys_support(const FitKeys *keys, double *unknowns);

/* Overrides each key of the scene with the value of its unknown, once that is supported. */
bool fit_keys_apply(const FitKeys *keys, const double *unknowns, Scene *scene, Error *error);

#endif
