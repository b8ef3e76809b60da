#include "run/job.h"

#include "base/clock.h"
#include "base/memory.h"
#include "base/output.h"
#include "base/scalar.h"
#include "base/signals.h"
#include "report/stalls.h"
#include "run/progress.h"
#include "timeline/agenda.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static const double FLUSH_INTERVAL = 0.5; /* s of real time */
/* After about a second of work, a run that at its pace would need weeks is refused. */
static const double WORK_TO_JUDGE_BY = 1e8;
static const double MOST_WORK = 1e14;

typedef struct {
    double work, time;
} Pace;

/* The stream is looked at straight after each write, while errno still gives the cause. */
static bool report_to_all(void *context, const Impact *impact)
{
    RunState *state = context;
    for (size_t i = 0; i < state->count; i++) {
        if (state->reports[i]->options.kind->impact && !state->outputs[i].failure) {
            report_impact(state->reports[i], impact);
            output_note_failure(&state->outputs[i]);
        }
    }
    return false;
}

static double next_due(const RunState *state)
{
    double due = HUGE_VAL;
    for (size_t i = 0; i < state->count; i++)
        if (!state->outputs[i].failure)
            due = lesser(due, state->reports[i]->due);
    return due;
}

static void take_what_is_due(RunState *state, double time)
{
    for (size_t i = 0; i < state->count; i++) {
        if (state->reports[i]->due <= time && !state->outputs[i].failure) {
            report_take(state->reports[i]);
            output_note_failure(&state->outputs[i]);
        }
    }
}

static void flush_rows(RunState *state)
{
    for (size_t i = 0; i < state->count; i++)
        output_flush(&state->outputs[i]);
}

static bool check_reports(const RunState *state, Error *error)
{
    for (size_t i = 0; i < state->count; i++) {
        if (*state->reports[i]->failure.message) {
            *error = state->reports[i]->failure;
            return false;
        }
        if (!output_check(&state->outputs[i], error))
            return false;
    }
    return true;
}

static bool has_reader(const RunState *state)
{
    for (size_t i = 0; i < state->count; i++)
        if (!state->outputs[i].failure)
            return true;
    return false;
}

/* A stepping solver keeps its present pace. The exact one may be in a burst, so its mean counts. */
static bool can_end(const RunState *state, double until, Pace *since, Error *error)
{
    const Pace now = {(double)engine_odometer(&state->engine).work, engine_time(&state->engine)};
    const double time = now.time;
    if (now.work - since->work < WORK_TO_JUDGE_BY)
        return true;
    const Pace start = engine_solver(&state->engine) == SOLVER_EXACT ? (Pace){0, 0} : *since;
    *since = now;
    if (time == start.time ||
        (now.work - start.work) * (until - time) / (time - start.time) < MOST_WORK)
        return true;
    return error_set(error,
                     "the run would never end: so much happens that it has only reached t=%g of "
                     "%g; lower --until, or use slower or fewer balls",
                     time, until);
}

static bool run_to_end(RunState *state, double until, Checkpoint *checkpoint, Error *error)
{
    bool listens = false;
    bool rows_on_terminal = false;
    for (size_t i = 0; i < state->count; i++) {
        const ReportKind *kind = state->reports[i]->options.kind;
        listens |= kind->impact != NULL;
        rows_on_terminal |=
            (kind->sample || kind->impact) && isatty(fileno(state->reports[i]->out));
    }
    Progress progress = progress_start(rows_on_terminal, engine_time(&state->engine));
    Pace pace = {(double)engine_odometer(&state->engine).work, engine_time(&state->engine)};
    double flushed = clock_now();
    double saved = flushed;
    bool good = true;
    while (good && !signals_ending() && has_reader(state)) {
        const double due = next_due(state);
        Run run = {.until = lesser(due, until),
                   .last_tick = ANY_TICK,
                   .last_work = engine_odometer(&state->engine).work + WORK_SLICE,
                   .listener = listens ? report_to_all : NULL,
                   .context = state};
        /* Time 0 is the scene as it was written, before even a hit at that instant. */
        const RunResult result =
            run.until > 0 ? agenda_run(&state->engine, &run, error) : RUN_ARRIVED;
        if (result == RUN_ARRIVED && due > until)
            break;
        if (result == RUN_ARRIVED)
            take_what_is_due(state, due);
        const double now = clock_now();
        if (now - flushed >= FLUSH_INTERVAL) {
            flush_rows(state);
            flushed = now;
        }
        good = result != RUN_FAILED && check_reports(state, error) &&
               can_end(state, until, &pace, error);
        if (good && checkpoint && now - saved >= checkpoint->options.every) {
            good = checkpoint_save(checkpoint, state, error);
            saved = clock_now();
        }
        progress_show(&progress, engine_time(&state->engine), until);
    }
    progress_clear(&progress);
    return good && check_reports(state, error);
}

static bool open_outputs(RunState *state, bool lasting, Error *error)
{
    for (Output *output = state->outputs; output < state->outputs + state->count; output++)
        if (!(lasting ? output_open_lasting(output, output->name, true, error)
                      : output_open(output, output->name, error)))
            return false;
    return true;
}

/* They write to `instead`, if it is not NULL. */
static bool begin_reports(RunState *state, FILE *instead, Error *error)
{
    for (size_t i = 0; i < state->count && check_reports(state, error); i++)
        report_begin(state->reports[i], &state->engine,
                     instead ? instead : state->outputs[i].stream);
    return check_reports(state, error);
}

/* The headers are in the files already. */
static bool resume(RunState *state, const JobOptions *options, Checkpoint *checkpoint, Error *error)
{
    FILE *null_stream = fopen("/dev/null", "w");
    if (!null_stream)
        return error_set(error, "cannot open /dev/null: %s", strerror(errno));
    Error notice = {0};
    const bool good = begin_reports(state, null_stream, error) &&
                      checkpoint_load(checkpoint, state, &notice, error);
    fclose(null_stream);
    options->tell(&notice);
    return good;
}

static bool end_reports(RunState *state, Error *error)
{
    for (size_t i = 0; i < state->count; i++) {
        Report *report = state->reports[i];
        if (report->options.kind->end && !state->outputs[i].failure)
            report->options.kind->end(report);
        output_flush(&state->outputs[i]);
    }
    state->finished = true;
    return check_reports(state, error);
}

/* No file is replaced until all are whole. */
static bool commit_outputs(RunState *state, Error *error)
{
    bool good = true;
    for (size_t i = 0; good && i < state->count; i++)
        good = !state->outputs[i].stream || output_sync(&state->outputs[i], error);
    for (size_t i = 0; good && i < state->count; i++)
        good = !state->outputs[i].stream || output_commit(&state->outputs[i], error);
    return good;
}

/* Up to the end or a signal. A checkpoint is saved at either, so that a job that is killed while
 * its files are being put in place has only that left to do. */
static bool write_reports(RunState *state, double until, Checkpoint *checkpoint, Error *error)
{
    return run_to_end(state, until, checkpoint, error) &&
           (signals_ending() || end_reports(state, error)) &&
           (!checkpoint || checkpoint_save(checkpoint, state, error));
}

/* `checkpoint` may be NULL. */
static bool run_job(RunState *state, const JobOptions *options, Checkpoint *checkpoint,
                    Error *error)
{
    if (checkpoint && !checkpoint_open(checkpoint, &options->checkpoint, error))
        return false;
    const bool begun =
        checkpoint && checkpoint->exists
            ? resume(state, options, checkpoint, error)
            : open_outputs(state, checkpoint != NULL, error) && begin_reports(state, NULL, error);
    if (!begun ||
        !(state->finished || write_reports(state, options->shared.until, checkpoint, error)))
        return false;
    return signals_ending() ||
           (commit_outputs(state, error) && (!checkpoint || checkpoint_remove(checkpoint, error)));
}

bool job_run(const JobOptions *options, const Scene *scene, World *world, JobRemarks *remarks,
             Error *error)
{
    RunState state = {.count = options->count,
                      .reports = (Report **)memory_zeroed(options->count, sizeof(Report *)),
                      .outputs = memory_zeroed(options->count, sizeof(Output))};
    for (size_t i = 0; i < state.count; i++) {
        const ReportRequest *request = &options->requests[i];
        ReportOptions own = options->shared;
        own.kind = request->kind;
        own.image.format = request->path ? image_format_of(request->path) : IMAGE_NONE;
        state.reports[i] = report_new(&own, scene, world);
        state.outputs[i].name = request->path;
    }
    state.engine = engine_start(world);
    Checkpoint checkpoint = {0};
    const bool good =
        run_job(&state, options, options->checkpoint.path ? &checkpoint : NULL, error);
    const Ledger *ledger = engine_ledger(&state.engine);
    remarks->notice = stalls_describe((unsigned)ledger->stalled, "had to wait");
    remarks->warning = report_warning(ledger);
    for (size_t i = 0; i < state.count; i++) {
        report_free(state.reports[i]);
        (checkpoint.exists ? output_set_aside : output_abandon)(&state.outputs[i]);
    }
    engine_free(&state.engine);
    checkpoint_close(&checkpoint);
    free((void *)state.reports);
    free(state.outputs);
    return good;
}
