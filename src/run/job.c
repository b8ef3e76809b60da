#include "run/job.h"

#include "base/clock.h"
#include "base/memory.h"
#include "base/output.h"
#include "base/scalar.h"
#include "base/signals.h"
#include "report/stalls.h"
#include "run/progress.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static const double FLUSH_INTERVAL = 0.5; /* s of real time */

static bool is_live(const RunState *state, size_t report)
{
    return !state->outputs[report].failure && !*state->reports[report]->failure.message;
}

/* The stream is looked at straight after each write, while errno still gives the cause. */
static bool report_to_all(void *context, const Impact *impact)
{
    RunState *state = context;
    for (size_t i = 0; i < state->count; i++) {
        if (state->reports[i]->options.kind->impact && is_live(state, i)) {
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
        if (is_live(state, i))
            due = lesser(due, state->reports[i]->due);
    return due;
}

static void take_what_is_due(RunState *state, double time)
{
    for (size_t i = 0; i < state->count; i++) {
        state->reports[i]->stopped = state->simulation.stopped;
        if (state->reports[i]->due <= time && is_live(state, i)) {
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

static bool check_report(const RunState *state, size_t report, Error *error)
{
    if (*state->reports[report]->failure.message)
        *error = state->reports[report]->failure;
    return !*state->reports[report]->failure.message &&
           output_check(&state->outputs[report], error);
}

static bool check_reports(const RunState *state, Error *error)
{
    for (size_t i = 0; i < state->count; i++)
        if (!check_report(state, i, error))
            return false;
    return true;
}

/* A file that cannot be written ends the job, to go on from the last checkpoint when it can. Once
 * a report has failed for good there are no more checkpoints, as they could not tell of that. */
static bool save(RunState *state, Checkpoint *checkpoint, Error *error)
{
    for (size_t i = 0; i < state->count; i++)
        if (*state->reports[i]->failure.message)
            return true;
    return checkpoint_save(checkpoint, state, error);
}

static bool can_write(const RunState *state, Error *error)
{
    for (size_t i = 0; i < state->count; i++)
        if (!output_check(&state->outputs[i], error))
            return false;
    return true;
}

static bool has_reader(const RunState *state)
{
    for (size_t i = 0; i < state->count; i++)
        if (is_live(state, i))
            return true;
    return false;
}

static void show_progress(Progress *progress, const Simulation *simulation)
{
    progress_show(progress, engine_time(&simulation->engine),
                  simulation->open_ended ? HUGE_VAL : simulation->until);
}

static bool run_to_end(RunState *state, Checkpoint *checkpoint, Error *error)
{
    Simulation *simulation = &state->simulation;
    bool listens = false;
    bool rows_on_terminal = false;
    for (size_t i = 0; i < state->count; i++) {
        const ReportKind *kind = state->reports[i]->options.kind;
        listens |= kind->impact != NULL;
        rows_on_terminal |= (kind->sample || kind->impact) && !kind->may_chart &&
                            isatty(fileno(state->reports[i]->out));
    }
    Progress progress = progress_start(rows_on_terminal, engine_time(&simulation->engine));
    double flushed = clock_now();
    double saved = flushed;
    bool good = true;
    while (good && !signals_ending() && has_reader(state)) {
        const double due = next_due(state);
        const Advance advance =
            simulation_advance(simulation, due, listens ? report_to_all : NULL, state, error);
        if (advance == ADVANCE_ENDED)
            break;
        if (advance == ADVANCE_ARRIVED)
            take_what_is_due(state, due);
        const double now = clock_now();
        if (now - flushed >= FLUSH_INTERVAL) {
            flush_rows(state);
            flushed = now;
        }
        good = advance != ADVANCE_FAILED && (!checkpoint || can_write(state, error));
        if (good && checkpoint && now - saved >= checkpoint->options.every) {
            good = save(state, checkpoint, error);
            saved = clock_now();
        }
        show_progress(&progress, simulation);
    }
    progress_clear(&progress);
    return good;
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
        report_begin(state->reports[i], &state->simulation.engine, &state->simulation.meter,
                     instead ? instead : state->outputs[i].stream);
    simulation_begin(&state->simulation);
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

static void end_reports(RunState *state)
{
    for (size_t i = 0; i < state->count; i++) {
        Report *report = state->reports[i];
        report->stopped = state->simulation.stopped;
        if (report->stopped && is_live(state, i))
            report_stop(report, state->simulation.reached);
        if (report->options.kind->end && is_live(state, i))
            report->options.kind->end(report);
        output_flush(&state->outputs[i]);
    }
    state->finished = true;
}

/* Those that are whole. It gives the last failure, and tells of any before it. */
static bool commit_outputs(RunState *state, const JobOptions *options, Error *error)
{
    bool good = true;
    for (size_t i = 0; i < state->count; i++) {
        Output *output = &state->outputs[i];
        Error failure = {0};
        if (check_report(state, i, &failure) &&
            (!output->stream || output_commit(output, &failure)))
            continue;
        if (*state->reports[i]->failure.message)
            output_abandon(output);
        if (!good)
            options->tell(error);
        *error = failure;
        good = false;
    }
    return good;
}

/* Up to the end or a signal. A checkpoint is saved at either, so that a job that is killed while
 * its files are being put in place has only that left to do. */
static bool write_reports(RunState *state, Checkpoint *checkpoint, Error *error)
{
    if (!run_to_end(state, checkpoint, error))
        return false;
    if (!signals_ending())
        end_reports(state);
    return !checkpoint || (can_write(state, error) && save(state, checkpoint, error));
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
    if (!begun || !(state->finished || write_reports(state, checkpoint, error)))
        return false;
    if (signals_ending())
        return true;
    Error ignored;
    const bool failed_for_good = !check_reports(state, &ignored);
    const bool good = commit_outputs(state, options, error);
    if (checkpoint && (good || failed_for_good))
        return checkpoint_remove(checkpoint, good ? error : &ignored) && good;
    return good;
}

/* All that the options name is followed, so that no report depends on which others are asked for.
 */
static bool start(Simulation *simulation, const JobOptions *options, World *world, Error *error)
{
    const RunLimits limits = job_limits(options);
    const ReportOptions *shared = &options->shared;
    const char *const lists[][2] = {
        {"show", shared->show}, {"plot", shared->plot}, {"against", shared->against}};
    QuantityColumns named = {0};
    bool good = simulation_start(simulation, &limits, world, error);
    for (size_t i = 0; good && i < COUNT_OF(lists); i++)
        good = !lists[i][1] || report_parse_names(&named, lists[i][1], lists[i][0],
                                                  engine_world(&simulation->engine), error);
    meter_follow_all(&simulation->meter, &named, false);
    columns_free(&named);
    return good;
}

/* Runs a copy of the world, if a report needs to know when a stop will come. */
static bool find_end(const JobOptions *options, const World *world, double *end, Error *error)
{
    bool needed = false;
    for (size_t i = 0; i < options->count; i++)
        needed |= options->requests[i].kind->needs_end;
    *end = options->shared.until;
    if (!needed || options->stop_count == 0)
        return true;
    World copy = world_copy(world);
    Simulation simulation;
    Advance advance = start(&simulation, options, &copy, error) ? ADVANCE_GOING : ADVANCE_FAILED;
    simulation_begin(&simulation);
    Progress progress = progress_start(false, 0);
    while (advance == ADVANCE_GOING && !signals_ending()) {
        advance = simulation_advance(&simulation, HUGE_VAL, NULL, NULL, error);
        show_progress(&progress, &simulation);
    }
    progress_clear(&progress);
    *end = greater(simulation.reached, options->shared.from);
    simulation_free(&simulation);
    return advance != ADVANCE_FAILED;
}

static Report *new_report(const JobOptions *options, const ReportRequest *request,
                          const Scene *scene, const World *world, double end)
{
    ReportOptions own = options->shared;
    const RunLimits limits = job_limits(options);
    own.kind = request->kind;
    own.image.format = request->path ? image_format_of(request->path) : IMAGE_NONE;
    own.stops = options->stop_count > 0;
    own.open_ended &= !own.kind->needs_end;
    own.until = own.kind->needs_end ? end : limits_until(&limits, &world->rules);
    return report_new(&own, scene, world);
}

bool job_run(const JobOptions *options, const Scene *scene, World *world, JobRemarks *remarks,
             Error *error)
{
    double end;
    const bool found = find_end(options, world, &end, error);
    if (!found || (signals_ending() && options->stop_count > 0))
        return found;
    RunState state = {.count = options->count,
                      .reports = (Report **)memory_zeroed(options->count, sizeof(Report *)),
                      .outputs = memory_zeroed(options->count, sizeof(Output))};
    for (size_t i = 0; i < state.count; i++) {
        state.reports[i] = new_report(options, &options->requests[i], scene, world, end);
        state.outputs[i].name = options->requests[i].path;
    }
    Checkpoint checkpoint = {0};
    const bool good =
        start(&state.simulation, options, world, error) &&
        run_job(&state, options, options->checkpoint.path ? &checkpoint : NULL, error);
    const Ledger *ledger = engine_ledger(&state.simulation.engine);
    remarks->notice = stalls_describe((unsigned)ledger->stalled, "had to wait");
    remarks->warning = report_warning(ledger);
    for (size_t i = 0; i < state.count; i++) {
        report_free(state.reports[i]);
        (checkpoint.exists ? output_set_aside : output_abandon)(&state.outputs[i]);
    }
    simulation_free(&state.simulation);
    checkpoint_close(&checkpoint);
    free((void *)state.reports);
    free(state.outputs);
    return good;
}
