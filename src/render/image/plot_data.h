/* What a printed plot shows: curves over one span of time, in a panel for each dimension. */
#ifndef CAROM_RENDER_IMAGE_PLOT_DATA_H
#define CAROM_RENDER_IMAGE_PLOT_DATA_H

#include "render/image/plot_trace.h"

enum { MOST_PLOT_CURVES = 12, MOST_PLOT_PANELS = 6, MOST_PLOT_NAME = 1024 };

typedef struct {
    const char *name;
    const char *unit; /* NULL for a pure number */
    bool whole;
} PlotDimension;

typedef struct {
    char name[MOST_PLOT_NAME];
    const PlotDimension *dimension; /* curves with the same one share a panel */
    PlotTrace trace;
} PlotCurve;

typedef struct {
    const char *title;
    double from, until; /* s */
    const PlotCurve *curves[MOST_PLOT_CURVES];
    size_t count;
} PlotData;

/* Lists the curves' dimensions, each once, and returns their number. */
static inline size_t plot_data_panels(const PlotData *data,
                                      const PlotDimension *panels[MOST_PLOT_CURVES])
{
    size_t count = 0;
    for (size_t i = 0; i < data->count; i++) {
        size_t panel = 0;
        while (panel < count && panels[panel] != data->curves[i]->dimension)
            panel++;
        if (panel == count)
            panels[count++] = data->curves[i]->dimension;
    }
    return count;
}

#endif
