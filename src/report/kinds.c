/* What each kind of report prints. */
#include "report/report.h"

#include "render/panels/card.h"
#include "render/panels/status.h"
#include "render/screen.h"
#include "report/gas.h"
#include "report/movie.h"
#include "report/picture.h"
#include "report/plot.h"
#include "report/row.h"
#include "report/track.h"
#include "report/xyz.h"
#include "scene/schema.h"
#include "scene/write.h"

#include <string.h>

static void end_summary(Report *report)
{
    Quantities *quantities = &report->quantities;
    quantities_measure(quantities, report->engine, &report->gauge, report->options.figures.digits);
    for (size_t i = 0; i < quantities->count; i++)
        fprintf(report->out, "%s %s\n", quantities->columns[i].name,
                quantities->columns[i].value.text);
}

static void begin_series(Report *report)
{
    const Quantities *quantities = &report->quantities;
    for (size_t i = 0; i < quantities->count; i++)
        fprintf(report->out, "%s%c", quantities->columns[i].name,
                i + 1 < quantities->count ? ',' : '\n');
}

static void sample_series(Report *report)
{
    Quantities *quantities = &report->quantities;
    quantities_measure(quantities, report->engine, &report->gauge, report->options.figures.digits);
    for (size_t i = 0; i < quantities->count; i++)
        fprintf(report->out, "%s%c", quantities->columns[i].value.text,
                i + 1 < quantities->count ? ',' : '\n');
}

static void end_state(Report *report)
{
    scene_write_table(report->out, engine_world(report->engine), report->options.figures.digits);
}

static void begin_collisions(Report *report)
{
    fputs("time,a,b,x,y,nx,ny,impulse,lost,a_vx_before,a_vy_before,b_vx_before,b_vy_before,"
          "a_vx_after,a_vy_after,b_vx_after,b_vy_after",
          report->out);
    if (report->has_spin)
        fputs(",friction_impulse,a_spin_before,b_spin_before,a_spin_after,b_spin_after",
              report->out);
    fputc('\n', report->out);
}

static void log_collision(Report *report, const Impact *impact)
{
    if (impact->burst > 0)
        return;
    const Party a = impact->a;
    const Party b = impact->b;
    const double values[] = {impact->point.x,
                             impact->point.y,
                             impact->normal.x,
                             impact->normal.y,
                             impact->response.impulse,
                             impact->response.lost,
                             a.before.x,
                             a.before.y,
                             b.before.x,
                             b.before.y,
                             a.after.x,
                             a.after.y,
                             b.after.x,
                             b.after.y};
    const double turning[] = {impact->response.friction, a.spin_before, b.spin_before, a.spin_after,
                              b.spin_after};
    char row[(3 + COUNT_OF(values) + COUNT_OF(turning)) * NUMBER_ROOM];
    char *end = number_write_whole(row_write_numbers(report, row, &impact->time, 1, ','), a.id);
    *end++ = ',';
    end = b.id != NO_BALL             ? number_write_whole(end, b.id)
          : impact->wall != SIDE_NONE ? stpcpy(end, side_names[impact->wall])
                                      : stpcpy(end, schema_name(impact->obstacle).text);
    *end++ = ',';
    end = row_write_numbers(report, end, values, COUNT_OF(values), ',');
    if (report->has_spin)
        end = row_write_numbers(report, end, turning, COUNT_OF(turning), ',');
    row_print(report, row, end);
}

static void explain_collision(Report *report, const Impact *impact)
{
    const Card card = card_for_report(impact, report->options.figures);
    if (report->impacts > 0)
        fputc('\n', report->out);
    for (int row = 0; row < card.height; row++)
        fprintf(report->out, "%s\n", card.rows[row].text);
}

static void end_explain(Report *report)
{
    if (report->impacts == 0)
        fprintf(report->out, "No collision from t=%g to t=%g. A larger --until looks further.\n",
                report->options.from, report->options.until);
}

static void end_frame(Report *report)
{
    const ReportOptions *options = &report->options;
    const Picture picture = report_view(report);
    Canvas canvas = {0};
    canvas_reset(&canvas, options->columns, options->rows,
                 (Look){options->glyphs, DEPTH_NONE, USUAL_CELL_ASPECT, false, THEME_DARK});
    screen_draw(&canvas, &picture);
    if (gas_is_shown(picture.world)) {
        const GasState gas =
            gas_state(picture.world, gauge_read(&report->gauge, report->engine).mean,
                      picture.view.figures.centre_frame);
        status_draw_gas(&canvas, picture.world, &gas);
    }
    canvas_write(&canvas, report->out);
    canvas_free(&canvas);
}

static void end_scene(Report *report)
{
    scene_write(report->out, report->scene, engine_world(report->engine));
}

/* Without the libraries, a report that has `formats` is refused before it starts. */
#ifdef HAVE_IMAGES
#define IMAGE_HOOK(hook) hook
#else
#define IMAGE_HOOK(hook) NULL
#endif

const ReportKind report_kinds[] = {
    {"summary", "energy, momentum, hits and pressure at the end", .end = end_summary,
     .uses = USES_DIGITS | USES_FROM},
    {"series", "the same over time, as CSV", .begin = begin_series, .sample = sample_series,
     .uses = USES_DIGITS | USES_FROM | USES_EVERY},
    {"state", "the balls at the end, as CSV", .end = end_state, .uses = USES_DIGITS,
     .saves_balls = true},
    {"collisions", "every collision, as CSV", .begin = begin_collisions, .impact = log_collision,
     .uses = USES_DIGITS | USES_FROM},
    {"explain", "every collision, worked out", .impact = explain_collision, .end = end_explain,
     .uses = USES_CENTRE_FRAME | USES_DIGITS | USES_FROM},
    {"track", "each ball over time, unwrapped, as CSV", .begin = report_track_begin,
     .look = report_track_look, .sample = report_track_sample, .archive = report_track_archive,
     .release = report_track_release, .uses = USES_DIGITS | USES_FROM | USES_EVERY},
    {"xyz", "frames for ASE and OVITO", .sample = report_xyz_sample, .warning = report_xyz_warning,
     .uses = USES_DIGITS | USES_FROM | USES_EVERY},
    {"frame", "the screen at the end, as text", .end = end_frame,
     .uses = USES_CELLS | USES_CENTRE_FRAME, .shows_screen = true},
    {"scene", "the world at the end, as a scene file", .end = end_scene, .saves_balls = true,
     .saves_rules = true},
    {"picture", "the world at the end, as .svg, .pdf or .png",
     .begin = IMAGE_HOOK(report_picture_begin), .sample = IMAGE_HOOK(report_picture_sample),
     .end = IMAGE_HOOK(report_picture_end), .release = IMAGE_HOOK(report_picture_release),
     .archive = IMAGE_HOOK(report_picture_archive), .samples_if_asked = true,
     .formats = STILL_FORMATS, .uses = USES_IMAGE | USES_FROM | USES_EVERY},
    {"plot", "quantities over time, in the same formats",
     .spacing = IMAGE_HOOK(report_plot_spacing), .begin = IMAGE_HOOK(report_plot_begin),
     .sample = IMAGE_HOOK(report_plot_sample), .end = IMAGE_HOOK(report_plot_end),
     .release = IMAGE_HOOK(report_plot_release), .archive = IMAGE_HOOK(report_plot_archive),
     .formats = STILL_FORMATS, .uses = USES_IMAGE | USES_FROM | USES_EVERY | USES_PLOT},
    {"movie", "the run at playing speed, as .gif", .begin = IMAGE_HOOK(report_movie_begin),
     .sample = IMAGE_HOOK(report_movie_sample), .end = IMAGE_HOOK(report_movie_end),
     .release = IMAGE_HOOK(report_movie_end), .formats = MOVIE_FORMATS, .cannot_resume = true,
     .uses = USES_IMAGE | USES_FROM | USES_SPEED | USES_CENTRE_FRAME},
    {0},
};
