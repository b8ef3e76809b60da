#include "run/least_squares.h"

#include "base/memory.h"
#include "base/scalar.h"

#include <math.h>
#include <minpack.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_ROUNDS = 8, MOST_TUNINGS = 3, WANTS_RESIDUALS = 1, GIVE_UP = -1 };

/* Of an unknown's scale. */
static const double FIRST_STEP = 1e-5, LEAST_STEP = 1e-11, MOST_STEP = 1e-2;
static const double SETTLED = 1e-11;
static const double TUNING_SLACK = 20; /* how far off the nudge a difference may be */
static const double RIDGE = 1e-14;     /* keeps a singular matrix just invertible */
static const double FORBIDDEN = 1e100; /* each residual, where the model cannot be had */

/* MINPACK moves the free unknowns, each as 1 plus its change over its scale. */
typedef struct {
    const LeastSquares *problem;
    size_t free[MOST_UNKNOWNS];
    size_t free_count;
    double origin[MOST_UNKNOWNS];
    bool met_bound;
} Descent;

/* cminpack's own interface has a context, but Debian's only static library is the Fortran one. */
static _Thread_local Descent *descent;

static double dot(const double *a, const double *b, size_t count)
{
    double sum = 0;
    for (size_t i = 0; i < count; i++)
        sum += a[i] * b[i];
    return sum;
}

double least_squares_cost(const LeastSquares *problem, const double *values)
{
    double *residuals = memory_zeroed(problem->rows, sizeof *residuals);
    const double cost = problem->residuals(problem->context, values, residuals)
                            ? dot(residuals, residuals, problem->rows)
                            : HUGE_VAL;
    free(residuals);
    return cost;
}

/* The residuals with one value moved. Returns how far it was, which is 0 if it could not be. */
static double displace(const LeastSquares *problem, const double *values, size_t which, double step,
                       double *residuals)
{
    const Unknown *unknown = &problem->unknowns[which];
    double moved[MOST_UNKNOWNS];
    memcpy(moved, values, problem->count * sizeof *moved);
    moved[which] += step;
    return moved[which] >= unknown->low && moved[which] <= unknown->high &&
                   problem->residuals(problem->context, moved, residuals)
               ? moved[which] - values[which]
               : 0;
}

/* The derivative of the residuals, which are `base` at these values, by one unknown. */
static void differentiate(const LeastSquares *problem, const double *values, const double *base,
                          size_t which, double *column)
{
    Unknown *unknown = &problem->unknowns[which];
    double ahead = 0;
    for (int tuning = 0; tuning < MOST_TUNINGS; tuning++) {
        const double step = unknown->step > 0 ? unknown->step : FIRST_STEP * unknown->scale;
        ahead = displace(problem, values, which, step, column);
        if (ahead == 0)
            ahead = displace(problem, values, which, -step, column);
        double change = ahead == 0 ? HUGE_VAL : 0;
        for (size_t i = 0; i < problem->rows; i++)
            change = greater(change, fabs(column[i] - base[i]));
        unknown->step = clamp(step * clamp(problem->nudge / change, 1e-3, 1e3),
                              LEAST_STEP * unknown->scale, MOST_STEP * unknown->scale);
        if (unknown->step < TUNING_SLACK * step && step < TUNING_SLACK * unknown->step)
            break;
    }
    double *other = problem->central ? memory_zeroed(problem->rows, sizeof *other) : NULL;
    const double behind = other && ahead > 0 ? displace(problem, values, which, -ahead, other) : 0;
    for (size_t i = 0; i < problem->rows; i++)
        column[i] = ahead == 0 ? 0
                               : (column[i] - (other && behind < 0 ? other[i] : base[i])) /
                                     (ahead - behind);
    free(other);
}

/* Returns whether any had to be brought back within its bounds. */
static bool values_at(const double *place, double *values)
{
    bool outside = false;
    memcpy(values, descent->origin, sizeof descent->origin);
    for (size_t i = 0; i < descent->free_count; i++) {
        const Unknown *unknown = &descent->problem->unknowns[descent->free[i]];
        const double value = values[descent->free[i]] + (place[i] - 1) * unknown->scale;
        outside |= value < unknown->low || value > unknown->high;
        values[descent->free[i]] = clamp(value, unknown->low, unknown->high);
    }
    return outside;
}

static void answer_minpack(const int *rows, const int *count, const double *place,
                           double *residuals, double *jacobian, const int *column_length,
                           int *request)
{
    const LeastSquares *problem = descent->problem;
    double values[MOST_UNKNOWNS];
    const bool outside = values_at(place, values);
    if (*request == WANTS_RESIDUALS) {
        if (!problem->residuals(problem->context, values, residuals))
            for (int i = 0; i < *rows; i++)
                residuals[i] = FORBIDDEN;
        return;
    }
    if (outside) {
        descent->met_bound = true;
        *request = GIVE_UP;
        return;
    }
    for (size_t i = 0; i < (size_t)*count; i++) {
        double *column = jacobian + i * (size_t)*column_length;
        differentiate(problem, values, residuals, descent->free[i], column);
        for (int row = 0; row < *rows; row++)
            column[row] *= problem->unknowns[descent->free[i]].scale;
    }
}

static void call_minpack(Descent *state, double *values)
{
    const LeastSquares *problem = state->problem;
    const int rows = (int)problem->rows;
    const int count = (int)state->free_count;
    double *jacobian = memory_zeroed(problem->rows * (state->free_count + 2), sizeof *jacobian);
    double *residuals = jacobian + problem->rows * state->free_count;
    double place[MOST_UNKNOWNS];
    double weights[MOST_UNKNOWNS];
    double scratch[4][MOST_UNKNOWNS];
    int order[MOST_UNKNOWNS];
    int counters[3];
    for (int i = 0; i < count; i++)
        place[i] = weights[i] = 1;
    const int own_weights = 2;
    const double first_step = 1 / sqrt(count); /* of the length of `place`, so one scale */
    descent = state;
    lmder_(answer_minpack, &rows, &count, place, residuals, jacobian, &rows, &problem->tolerance,
           &SETTLED, &(double){0}, &problem->most_steps, weights, &own_weights, &first_step,
           &(int){0}, &counters[0], &counters[1], &counters[2], order, scratch[0], scratch[1],
           scratch[2], scratch[3], residuals + problem->rows);
    double found[MOST_UNKNOWNS];
    state->met_bound |= values_at(place, found);
    memcpy(values, found, problem->count * sizeof *values);
    descent = NULL;
    free(jacobian);
}

/* `slope` is that of the sum of squares. */
static bool is_held(const Unknown *unknown, double value, double slope)
{
    return (value <= unknown->low && slope > 0) || (value >= unknown->high && slope < 0);
}

/* Frees all but those that press against a bound. Returns false if the model cannot be had. */
static bool choose_free(Descent *state, const double *values)
{
    const LeastSquares *problem = state->problem;
    double *base = memory_zeroed(2 * problem->rows, sizeof *base);
    double *column = base + problem->rows;
    const bool good = problem->residuals(problem->context, values, base);
    for (size_t i = 0; good && i < problem->count; i++) {
        const Unknown *unknown = &problem->unknowns[i];
        const bool bounded = values[i] <= unknown->low || values[i] >= unknown->high;
        if (bounded)
            differentiate(problem, values, base, i, column);
        if (!bounded || !is_held(unknown, values[i], dot(base, column, problem->rows)))
            state->free[state->free_count++] = i;
        state->origin[i] = values[i];
    }
    free(base);
    return good;
}

/* MINPACK knows no bounds. So it is stopped when it crosses one, and started again without the
 * unknowns that press against theirs, until that set stays the same. */
double least_squares_descend(const LeastSquares *problem, double *values)
{
    size_t last_count = SIZE_MAX;
    for (int round = 0; round < MOST_ROUNDS; round++) {
        Descent state = {.problem = problem};
        if (!choose_free(&state, values) || state.free_count == 0 || state.free_count == last_count)
            break;
        call_minpack(&state, values);
        if (!state.met_bound && state.free_count == problem->count)
            break;
        last_count = state.met_bound ? SIZE_MAX : state.free_count;
    }
    return least_squares_cost(problem, values);
}

/* Replaces the lower half of a symmetric matrix by the inverse of its Cholesky factor. */
static void invert_factor(double *matrix, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        double *row = &matrix[i * count];
        for (size_t j = 0; j <= i; j++) {
            const double rest = row[j] - dot(row, &matrix[j * count], j);
            row[j] = j < i ? rest / matrix[j * count + j] : sqrt(greater(rest, RIDGE));
        }
    }
    for (size_t i = 0; i < count; i++) {
        double *row = &matrix[i * count];
        for (size_t j = 0; j < i; j++) {
            double sum = 0;
            for (size_t k = j; k < i; k++)
                sum += row[k] * matrix[k * count + j];
            row[j] = -sum / row[i];
        }
        row[i] = 1 / row[i];
    }
}

/* With each column of the Jacobian scaled to length 1, so that no unit spoils the matrix. */
double least_squares_judge(const LeastSquares *problem, const double *values, Spread *spreads)
{
    const size_t rows = problem->rows;
    const size_t count = problem->count;
    double *jacobian = memory_zeroed(rows * (count + 1), sizeof *jacobian);
    double *base = jacobian + rows * count;
    double *matrix = memory_zeroed(count * count, sizeof *matrix);
    double slopes[MOST_UNKNOWNS];
    bool any_held = false;
    problem->residuals(problem->context, values, base);
    for (size_t i = 0; i < count; i++) {
        double *column = &jacobian[i * rows];
        differentiate(problem, values, base, i, column);
        spreads[i].influence = sqrt(dot(column, column, rows));
        for (size_t row = 0; row < rows && spreads[i].influence > 0; row++)
            column[row] /= spreads[i].influence;
        for (size_t j = 0; j <= i; j++)
            matrix[i * count + j] = j < i ? dot(column, &jacobian[j * rows], rows) : 1 + RIDGE;
        slopes[i] = dot(column, base, rows);
        if (is_held(&problem->unknowns[i], values[i], slopes[i])) {
            slopes[i] = 0;
            any_held = true;
        }
    }
    invert_factor(matrix, count);
    double gain = 0;
    for (size_t i = 0; i < count; i++) {
        double inflation = 0;
        for (size_t k = i; k < count; k++)
            inflation += matrix[k * count + i] * matrix[k * count + i];
        spreads[i].variance = inflation / (spreads[i].influence * spreads[i].influence);
        /* With one held, only what each of the others could gain by itself is sure. */
        const double part = any_held ? slopes[i] : dot(&matrix[i * count], slopes, i + 1);
        gain = any_held ? greater(gain, part * part) : gain + part * part;
    }
    free(matrix);
    free(jacobian);
    return gain;
}
