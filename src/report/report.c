#include "report/report.h"

#include "base/memory.h"
#include "base/number.h"
#include "base/scalar.h"
#include "measure/moments.h"
#include "physics/mirror.h"
#include "timeline/log.h"

#include <float.h>
#include <stdlib.h>

static const double MOST_SAMPLES = 1e10;
/* Of the time. Samples are due at times of DBL_DIG digits, and closer ones would repeat. */
static const double LEAST_SPACING = 2e-14;

static double sample_due(const Report *report)
{
    const ReportOptions *options = &report->options;
    double due = options->from + (double)report->samples * options->every;
    const double slack = STEP_SLACK * options->every + 2 * DBL_EPSILON * options->until;
    if (!options->kind->sample || options->every == 0 || due > options->until + slack ||
        (report->samples > 0 && options->from == options->until))
        return HUGE_VAL;
    /* So that the third sample at 0.3 is at 0.9, not at 0.8999999999999999. */
    if (report->samples > 0)
        number_parse(number_short(due, DBL_DIG).text, &due);
    return lesser(due, options->until);
}

static bool shows_trails(const Report *report)
{
    return report->options.kind->uses & USES_SPEED || report->options.kind->shows_screen;
}

/* When the trails will next be drawn. */
static double trails_goal(const Report *report)
{
    return report->options.kind->uses & USES_SPEED ? sample_due(report) : report->options.until;
}

/* It is settled only at the report's own stops, so that other reports and pauses cannot move it. */
static double next_due(const Report *report)
{
    const double due = lesser(gauge_due(&report->gauge), sample_due(report));
    if (report->options.kind->look)
        return lesser(due, report->look_due);
    if (!shows_trails(report))
        return due;
    const double goal = trails_goal(report);
    if (engine_ball_count(report->engine) <= MOST_TRAILS)
        return lesser(due, trails_due(&report->trails, report->engine, goal));
    /* Enough balls may go for trails to begin. */
    const Rules *rules = engine_rules(report->engine);
    return lesser(due,
                  greater(time_after(report->due, rules_step(rules)), goal - trails_span(rules)));
}

void report_take(Report *report)
{
    const double time = report->due;
    if (gauge_due(&report->gauge) <= time)
        gauge_mark(&report->gauge, report->engine);
    if (shows_trails(report) &&
        trails_due(&report->trails, report->engine, trails_goal(report)) <= time)
        trails_record(&report->trails, engine_world(report->engine), time);
    if (report->options.kind->look)
        report->look_due = report->options.kind->look(report);
    if (report->options.kind->sample && sample_due(report) <= time) {
        report->options.kind->sample(report);
        report->samples++;
    }
    report->due = next_due(report);
}

void report_impact(Report *report, const Impact *impact)
{
    const ReportKind *kind = report->options.kind;
    if (kind->impact && impact->time >= report->options.from &&
        (!impact->link || kind->hears_snaps)) {
        kind->impact(report, impact);
        report->impacts++;
    }
}

/* A step, but not so long that only the start is seen, nor shorter than the mirror moves by. */
static double usual_spacing(const ReportOptions *options, const Rules *rules)
{
    const double least = rules->solver == SOLVER_MIRROR ? 1 / MIRROR_STEPS_A_SECOND : 0;
    const double step = greater(rules_step(rules), least);
    if (options->kind->spacing)
        return options->kind->spacing(options, step);
    return options->until > options->from ? lesser(step, options->until - options->from) : step;
}

static bool check_samples(const ReportOptions *options, Error *error)
{
    const double samples = (options->until - options->from) / options->every;
    if (samples > MOST_SAMPLES)
        error_set(
            error,
            "that would be %.2g samples, past the limit of %g; raise --every or lower --until",
            samples, MOST_SAMPLES);
    else if (samples > 0 && options->every < LEAST_SPACING * options->until)
        error_set(error, "samples %g apart cannot be told apart at t=%g; raise --every",
                  options->every, options->until);
    else
        return true;
    error->usage = true;
    return false;
}

Error report_warning(const Ledger *ledger)
{
    Error warning = {0};
    if (ledger->deepest_overlap > OVERLAP_BOUND)
        error_set(&warning,
                  "an overlap reached %.3g%% of a radius, past the bound of %g%%; the balls did "
                  "not stay rigid, so the results may be wrong",
                  100 * ledger->deepest_overlap, 100 * OVERLAP_BOUND);
    return warning;
}

Report *report_new(const ReportOptions *options, const Scene *scene, const World *world)
{
    Report *report = memory_zeroed(1, sizeof *report);
    report->options = *options;
    report->scene = scene;
    const double last_moments = greater(options->until - moments_span(&world->rules), 0);
    report->gauge = gauge_new(world, options->kind->shows_screen ? last_moments : options->from,
                              options->until);
    report->has_spin = world->spins != NULL;
    const Totals totals = totals_of(world);
    report->start_temperature = totals_temperature(world, &totals);
    if (options->every == 0 && !options->kind->samples_if_asked)
        report->options.every = usual_spacing(options, &world->rules);
    return report;
}

void report_free(Report *report)
{
    if (report->state)
        report->options.kind->release(report);
    columns_free(&report->columns);
    free(report);
}

void report_begin(Report *report, Engine *engine, Meter *meter, FILE *out)
{
    const ReportKind *kind = report->options.kind;
    report->engine = engine;
    report->meter = meter;
    meter->misfit = report->options.misfit ? report->options.misfit->rms : (double)NAN;
    report->out = out;
    if (kind->sample && !(kind->uses & USES_SPEED) && report->options.every > 0 &&
        !report->options.open_ended && !check_samples(&report->options, &report->failure))
        return;
    if (kind->begin)
        kind->begin(report);
    if (!*report->failure.message)
        report->due = next_due(report);
}

void report_stop(Report *report, double time)
{
    ReportOptions *options = &report->options;
    const double last = options->from + ((double)report->samples - 1) * options->every;
    options->until = report->due = time;
    if (!options->kind->sample || report->samples == 0 ||
        time - last <= STEP_SLACK * options->every)
        return;
    if (options->kind->look)
        options->kind->look(report);
    options->kind->sample(report);
}

Instant report_instant(const Report *report, bool of_moments)
{
    return (Instant){report->engine, &report->gauge,
                     of_moments ? &report->meter->scan.moments : NULL, .stopped = report->stopped};
}

bool report_parse_names(QuantityColumns *columns, const char *names, const char *option,
                        const World *world, Error *error)
{
    error->usage = !columns_parse(columns, names, world, error);
    return !error->usage || error_prefix(error, "--%s", option);
}

const char *report_plotted_names(const ReportOptions *options, const Scene *scene)
{
    const char *own = settings_text(&scene->world, KEY_SHOW);
    return options->plot ? options->plot : options->show ? options->show : *own ? own : NULL;
}

Picture report_view(const Report *report)
{
    Picture picture = {.world = engine_world(report->engine),
                       .solver = engine_solver(report->engine),
                       .start_temperature = report->start_temperature,
                       .title = scene_title(report->scene),
                       .about = settings_text(&report->scene->world, KEY_ABOUT),
                       .view = FIRST_VIEW,
                       .trails = shows_trails(report) ? &report->trails : NULL,
                       .as_fitted = true,
                       .speed = 1,
                       .hints = report->options.hints};
    picture.engine = report->engine;
    picture.view.vectors = report->options.vectors;
    picture_compare(&picture, &report->scene->measured, report->options.misfit);
    picture.view.figures.centre_frame =
        report->options.figures.centre_frame && report->options.kind->uses & USES_CENTRE_FRAME;
    return picture;
}

void report_archive(Report *report, Archive *archive)
{
    ARCHIVE_REALS(archive, &report->due, &report->options.every);
    report->samples = archive_whole(archive, report->samples, UINT64_MAX);
    report->impacts = archive_whole(archive, report->impacts, UINT64_MAX);
    gauge_archive(&report->gauge, archive);
    if (shows_trails(report))
        trails_archive(&report->trails, archive);
    if (report->options.kind->archive)
        report->options.kind->archive(report, archive);
}
