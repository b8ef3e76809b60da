/* What each kind of report prints. */
#include "report/report.h"

#include "render/panels/card.h"
#include "render/panels/status.h"
#include "render/screen.h"
#include "report/contacts.h"
#include "report/gas.h"
#include "report/histogram.h"
#include "report/movie.h"
#include "report/picture.h"
#include "report/plot.h"
#include "report/profile.h"
#include "report/row.h"
#include "report/summary.h"
#include "report/track.h"
#include "report/xyz.h"
#include "scene/schema.h"
#include "scene/write.h"
#include "timeline/saveable.h"
#include "timeline/watch.h"

#include <string.h>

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
    char *end = row_write_parties(report, row, impact->time, a.id,
                                  b.id != NO_BALL ? (Thing){THING_BALL, b.id} : impact->obstacle,
                                  impact->wall);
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

static void begin_frame(Report *report)
{
    const World *world = engine_world(report->engine);
    const char *names = report->options.show;
    Shown shown = {0};
    watch_choose(&shown, names ? names : settings_text(&report->scene->world, KEY_SHOW), world,
                 world);
    report->columns = shown.columns;
    meter_follow_all(report->meter, &report->columns, true);
}

static void end_frame(Report *report)
{
    const ReportOptions *options = &report->options;
    Picture picture = report_view(report);
    Records records = {.shown.columns = report->columns};
    watch_read(report->meter, report->engine, &records.shown);
    picture.records = &records;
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
    Saveable saveable = saveable_of(report->scene, engine_world(report->engine), report->engine);
    scene_write(report->out, &saveable.scene, &saveable.world);
    saveable_free(&saveable);
}

/* Without the libraries, a report that has `formats` is refused before it starts. */
#ifdef HAVE_IMAGES
#define IMAGE_HOOK(hook) hook
#else
#define IMAGE_HOOK(hook) NULL
#endif

const ReportKind report_kinds[] = {
    {"summary", "energy, momentum, hits and pressure at the end", .begin = report_summary_begin,
     .end = report_summary_end, .uses = USES_DIGITS | USES_FROM | USES_SHOW},
    {"series", "the same over time, as CSV", .begin = report_series_begin,
     .sample = report_series_sample, .uses = USES_DIGITS | USES_FROM | USES_EVERY | USES_SHOW},
    {"sweep", "the same for each of many runs, as CSV", .takes_sweep = true, .needs_sweep = true,
     .uses = USES_DIGITS | USES_FROM | USES_SHOW},
    {"state", "the balls at the end, as CSV", .end = end_state, .uses = USES_DIGITS,
     .saves_balls = true},
    {"collisions", "every collision, as CSV", .begin = begin_collisions, .impact = log_collision,
     .uses = USES_DIGITS | USES_FROM},
    {"explain", "every collision, worked out", .impact = explain_collision, .end = end_explain,
     .hears_snaps = true, .uses = USES_CENTRE_FRAME | USES_DIGITS | USES_FROM},
    {"contacts", "the force at each lasting contact, as CSV", .begin = report_contacts_begin,
     .sample = report_contacts_sample, .end = report_contacts_end, .samples_if_asked = true,
     .uses = USES_DIGITS | USES_FROM | USES_EVERY},
    {"track", "each ball over time, unwrapped, as CSV", .begin = report_track_begin,
     .look = report_track_look, .sample = report_track_sample, .archive = report_track_archive,
     .release = report_track_release, .uses = USES_DIGITS | USES_FROM | USES_EVERY},
    {"profile", "packing, flow and stress by strips, as CSV or a chart",
     .begin = report_profile_begin, .look = report_profile_look, .impact = report_profile_impact,
     .end = report_profile_end, .archive = report_profile_archive,
     .release = report_profile_release, .may_chart = true, .needs_end = true,
     .samples_if_asked = true,
     .uses = USES_DIGITS | USES_FROM | USES_EVERY | USES_IMAGE | USES_BINS | USES_ALONG},
    {"histogram", "the spread of a quantity, as CSV or a chart", .begin = report_histogram_begin,
     .sample = report_histogram_sample, .end = report_histogram_end,
     .archive = report_histogram_archive, .release = report_histogram_release, .may_chart = true,
     .samples_if_asked = true,
     .uses = USES_DIGITS | USES_FROM | USES_EVERY | USES_IMAGE | USES_BINS | USES_OF},
    {"xyz", "frames for ASE and OVITO", .sample = report_xyz_sample, .warning = report_xyz_warning,
     .uses = USES_DIGITS | USES_FROM | USES_EVERY},
    {"frame", "the screen at the end, as text", .begin = begin_frame, .end = end_frame,
     .uses = USES_CELLS | USES_ARROWS | USES_CENTRE_FRAME | USES_SHOW, .shows_screen = true,
     .needs_end = true},
    {"scene", "the world at the end, as a scene file", .end = end_scene, .saves_balls = true,
     .saves_rules = true},
    {"picture", "the world at the end, as .svg, .pdf or .png",
     .begin = IMAGE_HOOK(report_picture_begin), .sample = IMAGE_HOOK(report_picture_sample),
     .end = IMAGE_HOOK(report_picture_end), .release = IMAGE_HOOK(report_picture_release),
     .archive = IMAGE_HOOK(report_picture_archive), .samples_if_asked = true, .needs_end = true,
     .formats = STILL_FORMATS, .uses = USES_IMAGE | USES_FROM | USES_EVERY | USES_ARROWS},
    {"plot", "quantities over time or a sweep, in the same formats",
     .spacing = IMAGE_HOOK(report_plot_spacing), .begin = IMAGE_HOOK(report_plot_begin),
     .sample = IMAGE_HOOK(report_plot_sample), .end = IMAGE_HOOK(report_plot_end),
     .release = IMAGE_HOOK(report_plot_release), .archive = IMAGE_HOOK(report_plot_archive),
     .formats = STILL_FORMATS, .uses = USES_IMAGE | USES_FROM | USES_EVERY | USES_PLOT | USES_SHOW,
     .takes_sweep = true, .needs_end = true},
    {"movie", "the run at playing speed, as .gif", .begin = IMAGE_HOOK(report_movie_begin),
     .sample = IMAGE_HOOK(report_movie_sample), .end = IMAGE_HOOK(report_movie_end),
     .release = IMAGE_HOOK(report_movie_end), .formats = MOVIE_FORMATS, .cannot_resume = true,
     .needs_end = true,
     .uses = USES_IMAGE | USES_FROM | USES_SPEED | USES_CENTRE_FRAME | USES_ARROWS},
    {0},
};
