/* Looks for the deepest of the many minima that swings and bounces give. */
#ifndef CAROM_RUN_FIT_SEARCH_H
#define CAROM_RUN_FIT_SEARCH_H

#include "run/fit_model.h"

/* Gives the best unknowns that it finds, and leaves the model at all its samples. Returns their sum
 * of squares, which is infinite if no run succeeded. The same scene always gives the same ones. */
double fit_search(FitModel *model, double *unknowns);

#endif
