/* What a printed plot shows: curves along one axis, in a panel for each dimension. */
#ifndef CAROM_RENDER_IMAGE_PLOT_DATA_H
#define CAROM_RENDER_IMAGE_PLOT_DATA_H

#include "base/color.h"
#include "measure/dimension.h"
#include "physics/model/timed.h"

enum { MOST_PLOT_CURVES = 12, MOST_PLOT_PANELS = 6 };

typedef enum {
    PLOT_LINE,    /* from left to right, with a marker now and then */
    PLOT_PATH,    /* the same, but it may go any way */
    PLOT_POINTS,  /* a marker at each point, where there is room, and a line through them */
    PLOT_BARS,    /* each point is the middle of the top of a bar; together they fill the span */
    PLOT_SAMPLES, /* no line, but only the samples */
} PlotMarks;

typedef struct {
    const char *name;
    const Dimension *dimension; /* curves with the same one share a panel */
    PlotMarks marks;
    const Vec2 *points; /* a NaN makes a gap */
    size_t count;
    const double *errors; /* for a bar above and below each point; or NULL */
    Color ink;            /* as on the screen, in place of its style's; or 0 */
    const Vec2 *samples;  /* that were measured; they then have the markers */
    size_t sample_count;
} PlotCurve;

typedef struct {
    const char *title;
    Dimension across; /* of the axis along the bottom */
    Range span;       /* of that axis, if it `has_span`; else it holds the points */
    bool has_span;
    PlotCurve curves[MOST_PLOT_CURVES];
    size_t count;
    bool inset; /* part of a larger image: it has no title, and keeps that one's size of text */
} PlotData;

/* Lists the curves' dimensions, each once, and returns their number. */
static inline size_t plot_data_panels(const PlotData *data,
                                      const Dimension *panels[MOST_PLOT_CURVES])
{
    size_t count = 0;
    for (size_t i = 0; i < data->count; i++) {
        size_t panel = 0;
        while (panel < count && panels[panel] != data->curves[i].dimension)
            panel++;
        if (panel == count)
            panels[count++] = data->curves[i].dimension;
    }
    return count;
}

#endif
