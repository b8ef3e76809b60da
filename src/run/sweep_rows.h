/* Gathers the runs of a sweep into rows, and writes those as CSV or as a chart. */
#ifndef CAROM_RUN_SWEEP_ROWS_H
#define CAROM_RUN_SWEEP_ROWS_H

#include "report/report.h"
#include "run/sweep_plan.h"

/* Welford's running mean, and the sum of the squares about it. */
typedef struct {
    double mean, squares;
} Average;

typedef struct {
    const SweepPlan *plan;
    const ReportOptions *options;
    bool has_errors;
    /* Each run's values are the solution, if it solves, and then these three in turn. */
    QuantityColumns table, plotted, against;
    const char **names; /* of those three */
    size_t name_count, value_count;
    Average *averages; /* of the row in hand */
    Vec2 *points;      /* for the chart: of each plotted value, those of all rows */
    double *errors;
} SweepRows;

/* Free them even if this fails. */
bool sweep_rows_start(SweepRows *rows, const SweepPlan *plan, const ReportOptions *options,
                      bool has_errors, bool has_table, bool has_chart, Error *error);
void sweep_rows_free(SweepRows *rows);

/* Takes the runs in order. Returns whether this one ends a row. */
bool sweep_rows_add(SweepRows *rows, uint64_t number, const double *values);

void sweep_rows_write_heading(const SweepRows *rows, FILE *out);
void sweep_rows_write(const SweepRows *rows, uint64_t row, FILE *out);

/* After the last row. */
bool sweep_rows_draw(const SweepRows *rows, ImageSpec image, FILE *out, Error *error);

#endif
