#include "run/sweep.h"

#include "base/memory.h"
#include "base/signals.h"
#include "run/progress.h"
#include "run/run_log.h"
#include "run/sweep_rows.h"
#include "run/workers.h"

#include <stdlib.h>
#include <string.h>

/* How far runs may get ahead of one that is slow. Checkpoints rely on it never shrinking. */
enum { WINDOW = 4096 };
enum { MOST_REMARKS = 20 };

typedef struct {
    const JobOptions *job;
    SweepPlan plan;
    SweepRows rows;
    Output *outputs; /* one for each request */
    RunLog log;
    Progress progress;
    size_t outcome_size;
    Outcome *waiting[WINDOW]; /* that have finished before their turn */
    uint64_t total, finished, taken, failures, remarks;
} Sweep;

static bool is_table(const Sweep *sweep, size_t request)
{
    return !sweep->job->requests[request].kind->formats;
}

static void fail(Outcome *outcome, size_t value_count)
{
    outcome->failed = true;
    for (size_t i = 0; i < value_count; i++)
        outcome->values[i] = (double)NAN;
}

static void make_run(const void *context, uint64_t number, void *result)
{
    const Sweep *sweep = context;
    Outcome *outcome = result;
    if (!sweep_plan_run(&sweep->plan, number, outcome->values, &outcome->remark))
        fail(outcome, sweep->rows.value_count);
}

static void remark_on(Sweep *sweep, Outcome *outcome)
{
    Error *remark = &outcome->remark;
    if (!*remark->message || ++sweep->remarks > MOST_REMARKS + 1)
        return;
    sweep_plan_blame(&sweep->plan, sweep->taken, remark);
    if (!outcome->failed)
        error_prefix(remark, "warning");
    if (sweep->remarks > MOST_REMARKS)
        error_set(remark, "the messages of further runs are left out");
    progress_clear(&sweep->progress);
    sweep->job->tell(remark);
}

/* Writes all that it can, in order. */
static void accept_run(Sweep *sweep, uint64_t number, const Outcome *outcome)
{
    sweep->waiting[number % WINDOW] = memory_copy(outcome, 1, sweep->outcome_size);
    sweep->finished++;
    for (Outcome *next; (next = sweep->waiting[sweep->taken % WINDOW]); sweep->taken++) {
        sweep->waiting[sweep->taken % WINDOW] = NULL;
        sweep->failures += next->failed;
        remark_on(sweep, next);
        const bool ends_row = sweep_rows_add(&sweep->rows, sweep->taken, next->values);
        free(next);
        for (size_t i = 0; ends_row && i < sweep->job->count; i++) {
            if (!is_table(sweep, i) || sweep->outputs[i].failure)
                continue;
            if (sweep->outputs[i].stream == stdout)
                progress_clear(&sweep->progress);
            sweep_rows_write(&sweep->rows, sweep->taken / sweep->plan.repeats,
                             sweep->outputs[i].stream);
            output_flush(&sweep->outputs[i]);
        }
    }
}

static bool is_wanted(const Sweep *sweep, uint64_t number)
{
    return number >= sweep->taken && number < sweep->total && number - sweep->taken < WINDOW &&
           !sweep->waiting[number % WINDOW];
}

static bool has_reader(const Sweep *sweep)
{
    for (size_t i = 0; i < sweep->job->count; i++)
        if (!sweep->outputs[i].failure)
            return true;
    return false;
}

static bool make_runs(Sweep *sweep, size_t jobs, Outcome *outcome, Error *error)
{
    Workers workers = workers_new(jobs, make_run, sweep, sweep->outcome_size);
    sweep->progress = progress_start(false, (double)sweep->finished);
    bool good = true;
    for (uint64_t next = sweep->taken;
         good && sweep->taken < sweep->total && !signals_ending() && has_reader(sweep);) {
        if (workers.busy < workers.count && next < sweep->total && next < sweep->taken + WINDOW) {
            bool given = true;
            good = !is_wanted(sweep, next) || workers_give(&workers, next, &given, error);
            next += given;
            continue;
        }
        uint64_t number;
        const WaitResult result = workers_wait(&workers, &number, outcome, &outcome->remark);
        /* A batch system may kill the workers first, and then their runs are to be made again. */
        if (result == WAIT_LOST && sweep->log.file) {
            *error = outcome->remark;
            sweep_plan_blame(&sweep->plan, number, error);
            good = false;
        } else if (result != WAIT_NOTHING) {
            if (result == WAIT_LOST)
                fail(outcome, sweep->rows.value_count);
            good = !sweep->log.file || run_log_add(&sweep->log, number, outcome, error);
            accept_run(sweep, number, outcome);
        }
        progress_show_runs(&sweep->progress, sweep->finished, sweep->total);
    }
    progress_clear(&sweep->progress);
    workers_free(&workers);
    return good;
}

static bool open_files(Sweep *sweep, Outcome *outcome, Error *error)
{
    const JobOptions *job = sweep->job;
    if (job->checkpoint.path &&
        !run_log_open(&sweep->log, &job->checkpoint, sweep->rows.value_count, error))
        return false;
    for (size_t i = 0; i < job->count; i++) {
        Output *output = &sweep->outputs[i];
        const char *path = job->requests[i].path;
        if (!(job->checkpoint.path ? output_open_lasting(output, path, true, error)
                                   : output_open(output, path, error)))
            return false;
        if (is_table(sweep, i))
            sweep_rows_write_heading(&sweep->rows, output->stream);
    }
    for (uint64_t number = 0; sweep->log.file && run_log_read(&sweep->log, &number, outcome);)
        if (is_wanted(sweep, number))
            accept_run(sweep, number, outcome);
    return true;
}

/* One report's failure does not take the others. */
static bool finish_files(Sweep *sweep, Error *error)
{
    bool good = true;
    for (size_t i = 0; i < sweep->job->count; i++) {
        Output *output = &sweep->outputs[i];
        ImageSpec image = sweep->job->shared.image;
        image.format = image_format_of(output->name);
        Error failure = {0};
        if ((is_table(sweep, i) ||
             sweep_rows_draw(&sweep->rows, image, output->stream, &failure)) &&
            output_commit(output, &failure))
            continue;
        if (!good)
            sweep->job->tell(error);
        *error = failure;
        good = false;
    }
    return good;
}

static bool run_planned(Sweep *sweep, const SweepOptions *options, Error *error)
{
    const JobOptions *job = sweep->job;
    bool has_table = false;
    bool has_chart = false;
    for (size_t i = 0; i < job->count; i++)
        *(is_table(sweep, i) ? &has_table : &has_chart) = true;
    if (!sweep_rows_start(&sweep->rows, &sweep->plan, &job->shared, options->repeats > 0, has_table,
                          has_chart, error))
        return false;
    sweep->plan.experiment.names = sweep->rows.names;
    sweep->plan.experiment.name_count = sweep->rows.name_count;
    sweep->total = sweep->plan.rows * sweep->plan.repeats;
    sweep->outcome_size = sizeof(Outcome) + sweep->rows.value_count * sizeof(double);
    Outcome *outcome = memory_zeroed(1, sweep->outcome_size);
    const bool good =
        open_files(sweep, outcome, error) &&
        make_runs(sweep, options->jobs > 0 ? options->jobs : workers_cores(), outcome, error);
    free(outcome);
    if (signals_ending())
        return true;
    if (!good || !finish_files(sweep, error))
        return false;
    run_log_close(&sweep->log, true);
    return sweep->failures == 0 || error_set(error, "%.0f of %.0f runs failed",
                                             (double)sweep->failures, (double)sweep->total);
}

bool sweep_run(const JobOptions *job, const Experiment *experiment, const SweepOptions *options,
               Error *error)
{
    Sweep *sweep = memory_zeroed(1, sizeof *sweep);
    sweep->job = job;
    sweep->outputs = memory_zeroed(job->count, sizeof(Output));
    const bool good =
        sweep_plan(&sweep->plan, experiment, options, error) && run_planned(sweep, options, error);
    for (size_t i = 0; i < job->count; i++)
        output_abandon(&sweep->outputs[i]);
    for (size_t i = 0; i < WINDOW; i++)
        free(sweep->waiting[i]);
    run_log_close(&sweep->log, false);
    sweep_rows_free(&sweep->rows);
    sweep_plan_free(&sweep->plan);
    free(sweep->outputs);
    free(sweep);
    return good;
}
