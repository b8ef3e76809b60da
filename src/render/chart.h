/* A pair of labelled axes with a legend, and the lines and bars on them. */
#ifndef CAROM_RENDER_CHART_H
#define CAROM_RENDER_CHART_H

#include "physics/model/totals.h"
#include "render/dots.h"

enum { CHART_LEAST_COLUMNS = 26, CHART_LEAST_ROWS = 7 };

typedef struct {
    const char *name;
    Color ink;
    wchar_t mark; /* tells the lines apart where colour or braille cannot */
} Curve;

typedef struct {
    const char *y_label, *x_label;
    const Curve *curves;
    size_t curve_count;
    Bounds range; /* the y range is widened to round figures */
} ChartSpec;

typedef struct {
    Canvas *canvas;
    Area area; /* inside the axes */
    Bounds range;
} Chart;

Chart chart_open(Canvas *canvas, Area area, const ChartSpec *spec);

void chart_line(const Chart *chart, const Curve *curve, Vec2 from, Vec2 to);

/* A bar from 0 to `height`, in one column of the chart's area, behind any lines there. */
void chart_bar(const Chart *chart, const Curve *curve, int column, double height);

#endif
