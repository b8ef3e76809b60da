#include "report/movie.h"

#include "base/memory.h"
#include "physics/model/totals.h"
#include "render/image/movie.h"

#include <stdlib.h>

typedef struct {
    Movie *movie;
    double start_temperature; /* J */
} Recording;

void report_movie_begin(Report *report)
{
    ReportOptions *options = &report->options;
    const World *world = engine_world(report->engine);
    options->every = movie_spacing(&world->rules, options->speed);
    if (!movie_check(options->image, movie_seconds(options->until - options->from, options->every),
                     "lower --until or raise --speed", &report->failure)) {
        report->failure.usage = true;
        return;
    }
    const Totals totals = totals_of(world);
    Recording *recording = report->state = memory_zeroed(1, sizeof *recording);
    *recording = (Recording){movie_open(options->image, options->every, report->out),
                             totals_temperature(world, &totals)};
}

void report_movie_sample(Report *report)
{
    const Recording *recording = report->state;
    Picture picture = {.world = engine_world(report->engine),
                       .start_temperature = recording->start_temperature,
                       .title = scene_title(report->scene),
                       .view = FIRST_VIEW,
                       .trails = &report->trails};
    picture.view.figures = report->options.figures;
    movie_add(recording->movie, &picture);
}

void report_movie_end(Report *report)
{
    Recording *recording = report->state;
    movie_close(recording->movie, &report->failure);
    free(recording);
    report->state = NULL;
}
