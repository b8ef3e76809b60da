/* What measured tracks add to a plot: points over the model's curves, and the residuals. */
#ifndef CAROM_REPORT_PLOT_TRACKS_H
#define CAROM_REPORT_PLOT_TRACKS_H

#include "render/image/plot_data.h"
#include "report/report.h"

/* The first few measured coordinates, such as "ball1.x,ball1.y", kept in the pool. */
const char *plot_tracks_names(const Measurements *measured, TextPool **pool);

/* `data` has a curve for each column, and `against` is NULL for time. What it gains, a title with
 * any fitted values too, is kept in the pool. */
void plot_tracks_add(PlotData *data, const Report *report, const QuantityColumn *columns,
                     const QuantityColumn *against, TextPool **pool);

#endif
