/* Least squares within bounds, by MINPACK's Levenberg-Marquardt, for a model that is a run. */
#ifndef CAROM_RUN_LEAST_SQUARES_H
#define CAROM_RUN_LEAST_SQUARES_H

#include <stdbool.h>
#include <stddef.h>

enum { MOST_UNKNOWNS = 200 };

typedef struct {
    double low, high;
    double scale; /* a change that would be a large one */
    double step;  /* of its differences; it is tuned as they are taken, and may start as 0 */
} Unknown;

/* Returns false where the model cannot be had. */
typedef bool Residuals(void *context, const double *values, double *residuals);

typedef struct {
    Unknown *unknowns;
    size_t count;
    size_t rows; /* of residuals; at least `count` */
    Residuals *residuals;
    void *context;
    double nudge;     /* by which a difference should move a residual: well above their jitter */
    bool central;     /* differences are, which takes twice as long */
    double tolerance; /* the share of the sum of squares that is not worth another step */
    int most_steps;
} LeastSquares;

/* The sum of squares; infinite where the model cannot be had. */
double least_squares_cost(const LeastSquares *problem, const double *values);

/* Moves the values downhill, and returns the sum of squares there. */
double least_squares_descend(const LeastSquares *problem, double *values);

typedef struct {
    double variance;  /* of the unknown, if each residual has a variance of 1 */
    double influence; /* the length of the residuals' derivative by it */
} Spread;

/* Gives each unknown's spread at these values. Returns how much lower the sum of squares would be
 * at the minimum, if the model were linear. */
double least_squares_judge(const LeastSquares *problem, const double *values, Spread *spreads);

#endif
