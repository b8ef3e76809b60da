#include "report/plot.h"

#include "base/scalar.h"
#include "render/image/plot.h"
#include "report/plotted.h"

/* Enough for a hit to look sudden; and so few that a long run is hardly slowed. */
static const double FEWEST_SAMPLES = 1000, MOST_SAMPLES = 100000;

double report_plot_spacing(const ReportOptions *options, double step)
{
    const double span = options->until - options->from;
    return span > 0 ? span / lesser(greater(ceil(span / step), FEWEST_SAMPLES), MOST_SAMPLES)
                    : step;
}

void report_plot_begin(Report *report)
{
    const ReportOptions *options = &report->options;
    report->state = plotted_new(options->plot, engine_world(report->engine), options->from,
                                options->until, &report->failure);
    if (!report->state) {
        error_prefix(&report->failure, "--plot");
        report->failure.usage = true;
    }
}

void report_plot_sample(Report *report)
{
    plotted_sample(report->state, report->engine, &report->gauge);
}

void report_plot_end(Report *report)
{
    PlotData data = plotted_data(report->state);
    data.title = scene_title(report->scene);
    ImageSurface surface = surface_open(report->options.image, report->out);
    plot_draw(&surface, &data);
    surface_finish(&surface, &report->failure);
}

void report_plot_release(Report *report)
{
    plotted_free(report->state);
}

void report_plot_archive(Report *report, Archive *archive)
{
    plotted_archive(report->state, archive);
}
