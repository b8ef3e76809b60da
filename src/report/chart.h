/* What the reports that draw charts share. It is built even without the libraries for images. */
#ifndef CAROM_REPORT_CHART_H
#define CAROM_REPORT_CHART_H

#include "measure/columns.h"
#include "render/image/format.h"
#include "render/image/plot_data.h"

#include <stdio.h>

/* That they are numbers, and that one chart has room for them. */
bool chart_check(const QuantityColumns *columns, Error *error);

/* Adds the one quantity of --against, unless `name` is NULL. */
bool chart_parse_against(QuantityColumns *against, const char *name, const World *world,
                         Error *error);

/* For an axis that has only this quantity, and so is labelled with its name. */
Dimension chart_dimension_of(const QuantityColumn *column);

bool chart_write(const PlotData *data, ImageSpec image, FILE *out, Error *error);

#endif
