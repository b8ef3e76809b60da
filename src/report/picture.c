#include "report/picture.h"

#include "base/memory.h"
#include "render/image/page.h"

#include <stdlib.h>

enum { MOST_EXPOSURES = 10000, MOST_VECTOR_BALLS = 200000 };
enum { MOST_WITH_ARROWS = 20 }; /* balls; among more, arrows are only clutter */

static bool check_limits(const ReportOptions *options, const World *world, double exposures,
                         double ghosts, Error *error)
{
    if (exposures > MOST_EXPOSURES)
        return error_set(
            error, "that would be %g exposures, past the limit of %d; raise --every or --from",
            exposures, MOST_EXPOSURES);
    if (ghosts > MOST_GHOSTS)
        return error_set(error,
                         "that would be %.0f ghosts, past the limit of %d; raise --every or --from",
                         ghosts, MOST_GHOSTS);
    if (options->image.format != IMAGE_PNG && world->count > MOST_VECTOR_BALLS)
        return error_set(error, "%u balls are past the limit of %d for SVG and PDF; write a .png",
                         (unsigned)world->count, MOST_VECTOR_BALLS);
    return true;
}

void report_picture_begin(Report *report)
{
    const ReportOptions *options = &report->options;
    const World *world = engine_world(report->engine);
    report->state = memory_zeroed(1, sizeof(Strobe));
    const double exposures =
        options->every > 0 ? ceil((options->until - options->from) / options->every - STEP_SLACK)
                           : 0;
    report->failure.usage =
        !check_limits(options, world, exposures, exposures * world->count, &report->failure);
}

/* A sample at the very end would only lie under the balls. Sources may bring more balls than there
 * were at the start. */
void report_picture_sample(Report *report)
{
    const ReportOptions *options = &report->options;
    Strobe *strobe = report->state;
    const World *world = engine_world(report->engine);
    if (world->time < options->until &&
        check_limits(options, world, 0, (double)(strobe->count + world->count), &report->failure))
        strobe_expose(strobe, world);
}

void report_picture_end(Report *report)
{
    const ReportOptions *options = &report->options;
    const Strobe *strobe = report->state;
    Picture picture = report_view(report);
    picture.strobe = strobe;
    if (!options->vectors_chosen && picture.world->count <= MOST_WITH_ARROWS)
        picture.view.vectors = VECTORS_VELOCITY;
    char caption[128];
    const int length =
        snprintf(caption, sizeof caption, "t = %.24s s", number_short(options->until, 6).text);
    if (strobe->count > 0)
        snprintf(caption + length, sizeof caption - (size_t)length, ", a flash every %.24s s",
                 number_short(options->every, 6).text);
    ImageSurface surface = surface_open(options->image, report->out);
    page_draw(&surface, &picture, &(Page){page_bounds(&picture), .caption = caption});
    surface_finish(&surface, &report->failure);
}

void report_picture_release(Report *report)
{
    strobe_free(report->state);
    free(report->state);
}

void report_picture_archive(Report *report, Archive *archive)
{
    strobe_archive(report->state, archive);
}
