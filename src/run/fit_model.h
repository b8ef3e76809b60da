/* A scene as a function from the unknowns of a fit to its residuals. */
#ifndef CAROM_RUN_FIT_MODEL_H
#define CAROM_RUN_FIT_MODEL_H

#include "run/fit_keys.h"
#include "run/progress.h"
#include "timeline/misfit.h"

/* There is a row for each measured coordinate in the window, and then two for each unknown: one
 * that holds it to its anchor, and one that holds a start to what the world makes of it. */
typedef struct {
    Scene *scene;
    FitKeys keys;
    Unknown unknowns[MOST_UNKNOWNS];
    LeastSquares problem;
    double noise; /* m, of the samples; never 0 */
    Comparison window;
    size_t coordinates; /* in it */
    bool anchored;
    double anchors[MOST_UNKNOWNS];
    TrackSample *chosen; /* for a window that leaves samples out */
    Vec2 *residuals;
    Work work, hardest; /* of all the runs so far, and of one */
    Error failure;      /* of the last run that had one */
    Progress progress;
    unsigned runs;
} FitModel;

/* Takes a model with its scene and keys. It must stay where it is. */
void fit_model_open(FitModel *model);
void fit_model_close(FitModel *model);

/* A quick look at the first `count` samples, in which what they do not fix stays near `anchors`. */
void fit_model_narrow(FitModel *model, size_t count, const double *anchors);

/* All the samples, and no anchors. The scales are those of these unknowns. */
void fit_model_widen(FitModel *model, const double *unknowns);

/* The root mean square of a sum of squares in the window. */
static inline double fit_model_misfit(const FitModel *model, double cost)
{
    return sqrt(cost / (double)model->coordinates);
}

#endif
