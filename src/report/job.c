#include "report/job.h"

#include "base/clock.h"
#include "base/memory.h"
#include "base/output.h"
#include "base/scalar.h"
#include "base/signals.h"
#include "report/progress.h"
#include "report/stalls.h"
#include "timeline/agenda.h"

#include <stdlib.h>
#include <unistd.h>

static const double FLUSH_INTERVAL = 0.5; /* s of real time */
/* After about a second of work, a run that at its pace would need weeks is refused. */
static const double WORK_TO_JUDGE_BY = 1e8;
static const double MOST_WORK = 1e14;

typedef struct {
    double work, time;
} Pace;

typedef struct {
    Engine engine;
    double until; /* s */
    size_t count;
    Report **reports;
    Output *outputs; /* one for each report */
} Job;

/* The stream is looked at straight after each write, while errno still gives the cause. */
static bool pass_on(void *context, const Impact *impact)
{
    Job *job = context;
    for (size_t i = 0; i < job->count; i++) {
        if (job->reports[i]->options.kind->impact && !job->outputs[i].failure) {
            report_impact(job->reports[i], impact);
            output_note_failure(&job->outputs[i]);
        }
    }
    return false;
}

static double next_due(const Job *job)
{
    double due = HUGE_VAL;
    for (size_t i = 0; i < job->count; i++)
        if (!job->outputs[i].failure)
            due = lesser(due, job->reports[i]->due);
    return due;
}

static void take_what_is_due(Job *job, double time)
{
    for (size_t i = 0; i < job->count; i++) {
        if (job->reports[i]->due <= time && !job->outputs[i].failure) {
            report_take(job->reports[i]);
            output_note_failure(&job->outputs[i]);
        }
    }
}

static void flush_rows(Job *job)
{
    for (size_t i = 0; i < job->count; i++)
        output_flush(&job->outputs[i]);
}

static bool check_reports(const Job *job, Error *error)
{
    for (size_t i = 0; i < job->count; i++) {
        if (*job->reports[i]->failure.message) {
            *error = job->reports[i]->failure;
            return false;
        }
        if (!output_check(&job->outputs[i], error))
            return false;
    }
    return true;
}

static bool has_reader(const Job *job)
{
    for (size_t i = 0; i < job->count; i++)
        if (!job->outputs[i].failure)
            return true;
    return false;
}

/* A stepping solver keeps its present pace. The exact one may be in a burst, so its mean counts. */
static bool can_end(const Job *job, Pace *since, Error *error)
{
    const Pace now = {(double)engine_odometer(&job->engine).work, engine_time(&job->engine)};
    const double time = now.time;
    if (now.work - since->work < WORK_TO_JUDGE_BY)
        return true;
    const Pace start = engine_solver(&job->engine) == SOLVER_EXACT ? (Pace){0, 0} : *since;
    *since = now;
    if (time == start.time ||
        (now.work - start.work) * (job->until - time) / (time - start.time) < MOST_WORK)
        return true;
    return error_set(error,
                     "the run would never end: so much happens that it has only reached t=%g of "
                     "%g; lower --until, or use slower or fewer balls",
                     time, job->until);
}

static bool run_to_end(Job *job, Error *error)
{
    bool listens = false;
    bool rows_on_terminal = false;
    for (size_t i = 0; i < job->count; i++) {
        const ReportKind *kind = job->reports[i]->options.kind;
        listens |= kind->impact != NULL;
        rows_on_terminal |= (kind->sample || kind->impact) && isatty(fileno(job->reports[i]->out));
    }
    Progress progress = progress_start(rows_on_terminal);
    Pace pace = {(double)engine_odometer(&job->engine).work, engine_time(&job->engine)};
    double flushed = clock_now();
    bool good = true;
    while (good && !signals_ending() && has_reader(job)) {
        const double due = next_due(job);
        Run run = {.until = lesser(due, job->until),
                   .last_tick = ANY_TICK,
                   .last_work = engine_odometer(&job->engine).work + WORK_SLICE,
                   .listener = listens ? pass_on : NULL,
                   .context = job};
        /* Time 0 is the scene as it was written, before even a hit at that instant. */
        const RunResult result =
            run.until > 0 ? agenda_run(&job->engine, &run, error) : RUN_ARRIVED;
        if (result == RUN_ARRIVED && due > job->until)
            break;
        if (result == RUN_ARRIVED)
            take_what_is_due(job, due);
        const double now = clock_now();
        if (now - flushed >= FLUSH_INTERVAL) {
            flush_rows(job);
            flushed = now;
        }
        good = result != RUN_FAILED && check_reports(job, error) && can_end(job, &pace, error);
        progress_show(&progress, engine_time(&job->engine), job->until);
    }
    progress_clear(&progress);
    return good && check_reports(job, error);
}

static bool open_outputs(Job *job, const JobOptions *options, Error *error)
{
    for (size_t i = 0; i < job->count; i++)
        if (!output_open(&job->outputs[i], options->requests[i].path, error))
            return false;
    return true;
}

static bool begin_reports(Job *job, Error *error)
{
    for (size_t i = 0; i < job->count && check_reports(job, error); i++)
        report_begin(job->reports[i], &job->engine, job->outputs[i].stream);
    return check_reports(job, error);
}

static bool end_reports(Job *job, Error *error)
{
    for (size_t i = 0; i < job->count; i++) {
        Report *report = job->reports[i];
        if (report->options.kind->end && !job->outputs[i].failure)
            report->options.kind->end(report);
        output_flush(&job->outputs[i]);
    }
    return check_reports(job, error);
}

/* No file is replaced until all are whole. */
static bool commit_outputs(Job *job, Error *error)
{
    bool good = true;
    for (size_t i = 0; good && i < job->count; i++)
        good = output_sync(&job->outputs[i], error);
    for (size_t i = 0; good && i < job->count; i++)
        good = output_commit(&job->outputs[i], error);
    return good;
}

static bool write_reports(Job *job, const JobOptions *options, Error *error)
{
    if (!open_outputs(job, options, error) || !begin_reports(job, error) || !run_to_end(job, error))
        return false;
    if (!signals_ending() && !end_reports(job, error))
        return false;
    return signals_ending() || commit_outputs(job, error);
}

bool job_run(const JobOptions *options, const Scene *scene, World *world, JobRemarks *remarks,
             Error *error)
{
    Job job = {.until = options->shared.until,
               .count = options->count,
               .reports = (Report **)memory_zeroed(options->count, sizeof(Report *)),
               .outputs = memory_zeroed(options->count, sizeof(Output))};
    for (size_t i = 0; i < job.count; i++) {
        const ReportRequest *request = &options->requests[i];
        ReportOptions own = options->shared;
        own.kind = request->kind;
        own.image.format = request->path ? image_format_of(request->path) : IMAGE_NONE;
        job.reports[i] = report_new(&own, scene, world);
    }
    job.engine = engine_start(world);
    const bool good = write_reports(&job, options, error);
    const Ledger *ledger = engine_ledger(&job.engine);
    remarks->notice = stalls_describe((unsigned)ledger->stalled, "had to wait");
    remarks->warning = report_warning(ledger);
    for (size_t i = 0; i < job.count; i++) {
        report_free(job.reports[i]);
        output_abandon(&job.outputs[i]);
    }
    engine_free(&job.engine);
    free((void *)job.reports);
    free(job.outputs);
    return good;
}
