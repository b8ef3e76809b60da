#include "report/movie.h"

#include "render/image/movie.h"

void report_movie_begin(Report *report)
{
    ReportOptions *options = &report->options;
    options->every = movie_spacing(engine_rules(report->engine), options->speed);
    if (!movie_check(options->image, movie_seconds(options->until - options->from, options->every),
                     "lower --until or raise --speed", &report->failure)) {
        report->failure.usage = true;
        return;
    }
    report->state = movie_open(options->image, options->every, report->out);
}

void report_movie_sample(Report *report)
{
    const Picture picture = report_view(report);
    movie_add(report->state, &picture);
}

void report_movie_end(Report *report)
{
    movie_close(report->state, &report->failure);
    report->state = NULL;
}
