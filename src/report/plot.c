#include "report/plot.h"

#include "base/memory.h"
#include "render/image/plot_trace.h"
#include "report/chart.h"
#include "report/plot_tracks.h"

#include <stdlib.h>

/* Enough for a hit to look sudden; and so few that a long run is hardly slowed. */
static const double FEWEST_SAMPLES = 1000, MOST_SAMPLES = 100000;

enum { MOST_PATH_POINTS = 32768 };

typedef struct {
    QuantityColumns columns, against;
    TextPool *pool;
    bool by_default;
    double until;      /* s */
    PlotTrace *traces; /* over time */
    /* Against a quantity: MOST_PATH_POINTS for each column. When full, every other one is kept. */
    Vec2 *paths;
    uint64_t path_length, stride;
} Plotted;

double report_plot_spacing(const ReportOptions *options, double step)
{
    const double span = options->until - options->from;
    return span > 0 ? span / lesser(greater(ceil(span / step), FEWEST_SAMPLES), MOST_SAMPLES)
                    : step;
}

static bool choose_curves(Report *report, const char *names)
{
    const ReportOptions *options = &report->options;
    const World *world = engine_world(report->engine);
    Plotted *plotted = report->state = memory_zeroed(1, sizeof *plotted);
    *plotted = (Plotted){.until = options->until, .stride = 1};
    if (!names && report->scene->measured.count > 0)
        names = plot_tracks_names(&report->scene->measured, &plotted->pool);
    plotted->by_default = !names;
    if (!names)
        names = world->spins ? "energy,kinetic,potential,lost,added,rotational"
                             : "energy,kinetic,potential,lost,added";
    if (!report_parse_names(&plotted->columns, names, options->plot ? "plot" : "show", world,
                            &report->failure) ||
        !chart_check(&plotted->columns, &report->failure) ||
        !chart_parse_against(&plotted->against, options->against, world, &report->failure))
        return false;
    const size_t count = plotted->columns.count;
    if (options->against)
        plotted->paths = memory_zeroed(count * MOST_PATH_POINTS, sizeof *plotted->paths);
    else
        plotted->traces = memory_zeroed(count, sizeof *plotted->traces);
    for (size_t i = 0; plotted->traces && i < count; i++)
        plot_trace_start(&plotted->traces[i], options->from, options->until);
    return true;
}

void report_plot_begin(Report *report)
{
    if (!choose_curves(report, report_plotted_names(&report->options, report->scene)))
        return;
    const Plotted *plotted = report->state;
    meter_follow_all(report->meter, &plotted->columns, true);
    meter_follow_all(report->meter, &plotted->against, true);
}

static void thin_out(Plotted *plotted)
{
    plotted->stride *= 2;
    plotted->path_length /= 2;
    for (size_t column = 0; column < plotted->columns.count; column++)
        for (size_t i = 0; i < plotted->path_length; i++)
            plotted->paths[column * MOST_PATH_POINTS + i] =
                plotted->paths[column * MOST_PATH_POINTS + 2 * i];
}

void report_plot_sample(Report *report)
{
    Plotted *plotted = report->state;
    if (report->samples % plotted->stride != 0 && !report->stopped)
        return;
    if (plotted->path_length == MOST_PATH_POINTS)
        thin_out(plotted);
    Instant instant = report_instant(report, true);
    const double x = plotted->paths
                         ? meter_read(report->meter, &instant, plotted->against.items->quantity)
                         : engine_time(report->engine);
    for (size_t i = 0; i < plotted->columns.count; i++) {
        const double y = meter_read(report->meter, &instant, plotted->columns.items[i].quantity);
        if (plotted->paths)
            plotted->paths[i * MOST_PATH_POINTS + plotted->path_length] = (Vec2){x, y};
        else
            plot_trace_add(&plotted->traces[i], x, y);
    }
    plotted->path_length += plotted->paths != NULL;
}

void report_plot_end(Report *report)
{
    Plotted *plotted = report->state;
    const QuantityColumns *columns = &plotted->columns;
    PlotData data = {scene_title(report->scene), dimensions[DIMENSION_TIME],
                     .span = {report->options.from, plotted->until}, .has_span = !plotted->paths};
    if (plotted->paths)
        data.across = chart_dimension_of(plotted->against.items);
    Vec2 *room = memory_zeroed(columns->count * MOST_TRACE_POINTS, sizeof *room);
    const Dimension only = chart_dimension_of(columns->items);
    double scale = 0;
    for (size_t i = 0; i < columns->count; i++) {
        Vec2 *points =
            plotted->paths ? &plotted->paths[i * MOST_PATH_POINTS] : &room[i * MOST_TRACE_POINTS];
        const PlotCurve curve = {
            columns->items[i].name,
            plotted->paths && columns->count == 1 ? &only
                                                  : quantity_dimension(columns->items[i].quantity),
            plotted->paths ? PLOT_PATH : PLOT_LINE, points,
            .count = plotted->paths ? plotted->path_length
                                    : plot_trace_points(&plotted->traces[i], points)};
        double size = 0;
        for (size_t k = 0; k < curve.count; k++)
            size = greater(fabs(points[k].y), size);
        scale = greater(scale, size);
        /* Of the energies that are shown by default, those that stayed 0 are left out. */
        if (!plotted->by_default || i == 0 || number_denoise(size, scale) != 0)
            data.curves[data.count++] = curve;
    }
    if (report->scene->measured.count > 0)
        plot_tracks_add(&data, report, columns->items,
                        plotted->paths ? plotted->against.items : NULL, &plotted->pool);
    chart_write(&data, report->options.image, report->out, &report->failure);
    free(room);
}

void report_plot_release(Report *report)
{
    Plotted *plotted = report->state;
    columns_free(&plotted->columns);
    columns_free(&plotted->against);
    pool_free(plotted->pool);
    free(plotted->traces);
    free(plotted->paths);
    free(plotted);
}

void report_plot_archive(Report *report, Archive *archive)
{
    /* Before version 2, no scene chose its own curves. */
    if (archive->version < 2 && !report->options.plot) {
        report_plot_release(report);
        choose_curves(report, NULL);
    }
    Plotted *plotted = report->state;
    const size_t count = plotted->columns.count;
    archive_real(archive, &plotted->until);
    archive->failed |= archive_whole(archive, count, MOST_PLOT_CURVES) != count;
    for (size_t i = 0; plotted->traces && i < count; i++)
        plot_trace_archive(&plotted->traces[i], archive);
    if (!plotted->paths)
        return;
    plotted->stride = archive_whole(archive, plotted->stride - 1, UINT32_MAX) + 1;
    plotted->path_length = archive_whole(archive, plotted->path_length, MOST_PATH_POINTS);
    for (size_t column = 0; column < count; column++) {
        Vec2 *path = &plotted->paths[column * MOST_PATH_POINTS];
        for (size_t i = 0; i < plotted->path_length; i++)
            ARCHIVE_REALS(archive, &path[i].x, &path[i].y);
    }
}
