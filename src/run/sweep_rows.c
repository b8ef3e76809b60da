#include "run/sweep_rows.h"

#include "base/memory.h"
#include "base/text.h"
#include "report/chart.h"
#include "report/row.h"

#include <stdlib.h>
#include <strings.h>

enum { MOST_CHART_ROWS = 100000 };

/* The chart has the solution too. */
static size_t charted_count(const SweepRows *rows)
{
    return rows->plan->solves + rows->plotted.count;
}

static const Variable *last_variable(const SweepPlan *plan)
{
    return &plan->variables[plan->variable_count - 1];
}

static bool start_chart(SweepRows *rows, Error *error)
{
    const SweepPlan *plan = rows->plan;
    const ReportOptions *options = rows->options;
    const char *names = report_plotted_names(options, &plan->scene);
    if ((names || !plan->solves) &&
        !report_parse_names(&rows->plotted, names ? names : quantity_kinds[QUANTITY_ENERGY].name,
                            options->plot ? "plot" : "show", &plan->world, error))
        return false;
    if (!chart_parse_against(&rows->against, options->against, &plan->world, error) ||
        !chart_check(&rows->plotted, error))
        return false;
    if (plan->variable_count == 0)
        return error_set(error, "--repeat: a plot of many runs needs --vary too");
    const Variable *last = last_variable(plan);
    for (uint64_t i = 0; last->list && !options->against && i < last->count; i++)
        if (isnan(variable_number(last, i)))
            return error_set(error, "--vary: the last key goes along the bottom of a plot, so %s",
                             "its values must be numbers");
    if (plan->rows > MOST_CHART_ROWS)
        return error_set(error, "--vary: a plot holds at most %d points", MOST_CHART_ROWS);
    if (plan->rows * charted_count(rows) > MOST_PLOT_CURVES * last->count)
        return error_set(error,
                         "--vary: a plot holds at most %d curves, and each quantity has one for "
                         "each value of the keys before the last",
                         MOST_PLOT_CURVES);
    rows->points = memory_zeroed(plan->rows * charted_count(rows), sizeof *rows->points);
    rows->errors = memory_zeroed(plan->rows * charted_count(rows), sizeof *rows->errors);
    return true;
}

bool sweep_rows_start(SweepRows *rows, const SweepPlan *plan, const ReportOptions *options,
                      bool has_errors, bool has_table, bool has_chart, Error *error)
{
    *rows = (SweepRows){.plan = plan, .options = options, .has_errors = has_errors};
    if (has_table && !options->show)
        columns_add_summary(&rows->table, &plan->world, plan->experiment.limits.stop_count > 0,
                            plan->scene.measured.count > 0);
    if ((has_table && options->show &&
         !report_parse_names(&rows->table, options->show, "show", &plan->world, error)) ||
        (has_chart && !start_chart(rows, error))) {
        error->usage = true;
        return false;
    }
    const QuantityColumns *const lists[] = {&rows->table, &rows->plotted, &rows->against};
    rows->names = (const char **)memory_zeroed(rows->table.count + rows->plotted.count + 1,
                                               sizeof *rows->names);
    for (size_t list = 0; list < COUNT_OF(lists); list++)
        for (size_t i = 0; i < lists[list]->count; i++)
            rows->names[rows->name_count++] = lists[list]->items[i].name;
    rows->value_count = plan->solves + rows->name_count;
    rows->averages = memory_zeroed(rows->value_count, sizeof *rows->averages);
    return true;
}

void sweep_rows_free(SweepRows *rows)
{
    columns_free(&rows->table);
    columns_free(&rows->plotted);
    columns_free(&rows->against);
    free((void *)rows->names);
    free(rows->averages);
    free(rows->points);
    free(rows->errors);
}

static double standard_error(const SweepRows *rows, size_t value)
{
    const double count = (double)rows->plan->repeats;
    return count > 1 ? sqrt(rows->averages[value].squares / (count * (count - 1))) : (double)NAN;
}

static void keep_for_chart(SweepRows *rows, uint64_t row)
{
    const SweepPlan *plan = rows->plan;
    const double x = rows->against.count > 0
                         ? rows->averages[rows->value_count - 1].mean
                         : variable_number(last_variable(plan), row % last_variable(plan)->count);
    for (size_t i = 0; i < charted_count(rows); i++) {
        const size_t value = i < plan->solves ? 0 : i + rows->table.count;
        rows->points[i * plan->rows + row] = (Vec2){x, rows->averages[value].mean};
        rows->errors[i * plan->rows + row] = standard_error(rows, value);
    }
}

bool sweep_rows_add(SweepRows *rows, uint64_t number, const double *values)
{
    const uint64_t count = number % rows->plan->repeats + 1;
    for (size_t i = 0; i < rows->value_count; i++) {
        Average *average = &rows->averages[i];
        if (count == 1)
            *average = (Average){values[i], 0};
        const double deviation = values[i] - average->mean;
        average->mean += deviation / (double)count;
        average->squares += deviation * (values[i] - average->mean);
    }
    if (count == rows->plan->repeats && rows->points)
        keep_for_chart(rows, number / count);
    return count == rows->plan->repeats;
}

static bool is_a_key(const SweepPlan *plan, const char *name)
{
    for (size_t i = 0; i < plan->variable_count; i++)
        if (strcasecmp(name, plan->variables[i].name) == 0)
            return true;
    return plan->solves && strcasecmp(name, plan->problem.unknown.name) == 0;
}

static char separator_after(const SweepRows *rows, size_t value)
{
    return value + 1 < rows->plan->solves + rows->table.count ? ',' : '\n';
}

void sweep_rows_write_heading(const SweepRows *rows, FILE *out)
{
    const SweepPlan *plan = rows->plan;
    for (size_t i = 0; i < plan->variable_count; i++)
        row_print_text(out, plan->variables[i].name, "", ',');
    for (size_t i = 0; i < plan->solves + rows->table.count; i++) {
        const bool solved = i < plan->solves;
        const char *name = solved ? plan->problem.unknown.name : rows->names[i - plan->solves];
        const bool shared = !solved && is_a_key(plan, name);
        if (rows->has_errors)
            row_print_text(out, name, shared ? ".end" : "", ',');
        char ending[NUMBER_ROOM];
        snprintf(ending, sizeof ending, "%s%s", shared ? ".end" : "",
                 rows->has_errors ? ".error" : "");
        row_print_text(out, name, ending, separator_after(rows, i));
    }
}

void sweep_rows_write(const SweepRows *rows, uint64_t row, FILE *out)
{
    const SweepPlan *plan = rows->plan;
    const int digits = rows->options->figures.digits;
    for (size_t i = 0; i < plan->variable_count; i++) {
        const uint64_t index = sweep_plan_index(plan, row, i);
        NumberText number;
        const char *text = variable_text(&plan->variables[i], index, &number);
        if (text == number.text)
            fprintf(out, "%s,", text);
        else
            row_print_text(out, text, "", ',');
    }
    for (size_t i = 0; i < plan->solves + rows->table.count; i++) {
        const double mean = rows->averages[i].mean;
        fputs((i < plan->solves
                   ? number_exact(number_round(mean, digits))
                   : quantity_text(rows->table.items[i - plan->solves].quantity, mean, digits))
                  .text,
              out);
        if (rows->has_errors)
            fprintf(out, ",%s", number_exact(number_round(standard_error(rows, i), digits)).text);
        fputc(separator_after(rows, i), out);
    }
}

/* The quantity, unless it is the only one, and the values of the keys before the last. */
static const char *name_curve(const SweepRows *rows, const char *quantity, uint64_t row,
                              TextPool **pool)
{
    const SweepPlan *plan = rows->plan;
    char name[256] = "";
    if (charted_count(rows) > 1 || plan->variable_count == 1)
        text_append(name, sizeof name, quantity);
    for (size_t i = 0; i + 1 < plan->variable_count; i++) {
        const Variable *variable = &plan->variables[i];
        const uint64_t index = sweep_plan_index(plan, row, i);
        const double number = variable_number(variable, index);
        text_append(name, sizeof name, *name ? ", " : "");
        text_append(name, sizeof name, variable->name);
        text_append(name, sizeof name, " = ");
        text_append(name, sizeof name,
                    variable->list ? variable->list[index] : number_short(number, 4).text);
    }
    return pool_keep(pool, name);
}

bool sweep_rows_draw(const SweepRows *rows, ImageSpec image, FILE *out, Error *error)
{
    const SweepPlan *plan = rows->plan;
    const Variable *last = last_variable(plan);
    PlotData data = {.title = scene_title(&plan->scene),
                     .across = rows->against.count > 0 ? chart_dimension_of(rows->against.items)
                                                       : variable_dimension(last)};
    const Dimension own = plan->solves               ? variable_dimension(&plan->problem.unknown)
                          : rows->plotted.count == 1 ? chart_dimension_of(rows->plotted.items)
                                                     : (Dimension){0};
    TextPool *pool = NULL;
    for (size_t i = 0; i < charted_count(rows); i++) {
        const QuantityColumn *column =
            i < plan->solves ? NULL : &rows->plotted.items[i - plan->solves];
        for (uint64_t row = 0; row < plan->rows; row += last->count)
            data.curves[data.count++] = (PlotCurve){
                name_curve(rows, column ? column->name : own.name, row, &pool),
                column && charted_count(rows) > 1 ? quantity_dimension(column->quantity) : &own,
                PLOT_POINTS,
                &rows->points[i * plan->rows + row],
                last->count,
                .errors = &rows->errors[i * plan->rows + row]};
    }
    const bool good = chart_write(&data, image, out, error);
    pool_free(pool);
    return good;
}
