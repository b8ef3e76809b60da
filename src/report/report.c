#include "report/report.h"

#include "base/memory.h"
#include "base/number.h"
#include "base/scalar.h"
#include "base/signals.h"
#include "physics/mirror.h"
#include "report/gas.h"
#include "report/progress.h"
#include "report/stalls.h"
#include "timeline/agenda.h"

#include <float.h>
#include <stdlib.h>
#include <unistd.h>

static const double MOST_SAMPLES = 1e10;
/* Of the time. Samples are due at times of DBL_DIG digits, and closer ones would repeat. */
static const double LEAST_SPACING = 2e-14;
/* After about a second of work, a run that at its pace would need weeks is refused. */
static const double WORK_TO_JUDGE_BY = 1e8;
static const double MOST_WORK = 1e14;

typedef struct {
    double work, time;
} Pace;

static bool pass_on(void *context, const Impact *impact)
{
    Report *report = context;
    if (impact->time >= report->options.from) {
        report->options.kind->impact(report, impact);
        report->impacts++;
    }
    return false;
}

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

static double trails_due_in(const Report *report)
{
    if (report->options.kind->uses & USES_SPEED)
        return trails_due(&report->trails, &report->engine, sample_due(report));
    return report->options.kind->shows_screen
               ? trails_due(&report->trails, &report->engine, report->options.until)
               : HUGE_VAL;
}

static void take_what_is_due(Report *report, double time)
{
    if (gauge_due(&report->gauge) <= time)
        gauge_mark(&report->gauge, &report->engine);
    if (trails_due_in(report) <= time)
        trails_record(&report->trails, engine_world(&report->engine), time);
    if (report->options.kind->sample && sample_due(report) <= time) {
        report->options.kind->sample(report);
        report->samples++;
    }
}

/* A stepping solver keeps its present pace. The exact one may be in a burst, so its mean counts. */
static bool can_end(const Report *report, Pace *since, Error *error)
{
    const Pace now = {(double)engine_odometer(&report->engine).work, engine_time(&report->engine)};
    const double time = now.time;
    if (now.work - since->work < WORK_TO_JUDGE_BY)
        return true;
    const Pace start = engine_solver(&report->engine) == SOLVER_EXACT ? (Pace){0, 0} : *since;
    *since = now;
    if (time == start.time ||
        (now.work - start.work) * (report->options.until - time) / (time - start.time) < MOST_WORK)
        return true;
    return error_set(error,
                     "the run would never end: so much happens that it has only reached t=%g of "
                     "%g; lower --until, or use slower or fewer balls",
                     time, report->options.until);
}

static bool run_to_end(Report *report, Error *error)
{
    const ReportOptions *options = &report->options;
    Progress progress = progress_start((options->kind->sample || options->kind->impact) &&
                                       isatty(fileno(report->out)));
    Pace pace = {0, 0};
    bool good = true;
    while (good && !*report->failure.message && !signals_ending() && !ferror(report->out)) {
        const double due =
            lesser(lesser(gauge_due(&report->gauge), sample_due(report)), trails_due_in(report));
        Run run = {.until = lesser(due, options->until),
                   .last_tick = ANY_TICK,
                   .last_work = engine_odometer(&report->engine).work + WORK_SLICE,
                   .listener = options->kind->impact ? pass_on : NULL,
                   .context = report};
        /* Time 0 is the scene as it was written, before even a hit at that instant. */
        const RunResult result =
            run.until > 0 ? agenda_run(&report->engine, &run, error) : RUN_ARRIVED;
        if (result == RUN_ARRIVED && due > options->until)
            break;
        if (result == RUN_ARRIVED)
            take_what_is_due(report, due);
        good = result != RUN_FAILED && can_end(report, &pace, error);
        progress_show(&progress, engine_time(&report->engine), options->until);
    }
    progress_clear(&progress);
    return good;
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

bool report_run(const ReportOptions *options, const Scene *scene, World *world, FILE *out,
                ReportRemarks *remarks, Error *error)
{
    Report *report = memory_zeroed(1, sizeof *report);
    report->options = *options;
    report->scene = scene;
    report->out = out;
    const double last_moments = greater(options->until - gas_moments(&world->rules), 0);
    report->gauge = gauge_new(world, options->kind->shows_screen ? last_moments : options->from,
                              options->until);
    report->quantities = quantities_new(world);
    report->has_spin = world->spins != NULL;
    if (options->every == 0 && !options->kind->samples_if_asked)
        report->options.every = usual_spacing(options, &world->rules);
    report->engine = engine_start(world);

    const ReportKind *kind = options->kind;
    bool good =
        !kind->sample || kind->uses & USES_SPEED || report->options.every == 0 || check_samples(&report->options, error);
    if (good && kind->begin)
        kind->begin(report);
    good = good && run_to_end(report, error);
    if (good && !*report->failure.message && !signals_ending() && kind->end)
        kind->end(report);
    if (*report->failure.message) {
        *error = report->failure;
        good = false;
    }
    if (report->state)
        kind->release(report);
    const Ledger *ledger = engine_ledger(&report->engine);
    *remarks = (ReportRemarks){stalls_describe((unsigned)ledger->stalled, "had to wait"),
                               report_warning(ledger)};
    quantities_free(&report->quantities);
    engine_free(&report->engine);
    free(report);
    return good;
}
