#include "report/summary.h"

#include "report/row.h"

#include <strings.h>

void report_summary_begin(Report *report)
{
    const ReportOptions *options = &report->options;
    const World *world = engine_world(report->engine);
    if (options->show)
        report_parse_names(&report->columns, options->show, "show", world, &report->failure);
    else
        columns_add_summary(&report->columns, world, options->stops,
                            report->scene->measured.count > 0);
    meter_follow_all(report->meter, &report->columns, false);
}

static NumberText read_column(const Report *report, Instant *instant, size_t column)
{
    const Quantity quantity = report->columns.items[column].quantity;
    return quantity_text(quantity, meter_read(report->meter, instant, quantity),
                         report->options.figures.digits);
}

static bool is_a_finding(const ReportOptions *options, const char *name)
{
    for (size_t i = 0; i < options->finding_count; i++)
        if (strcasecmp(name, options->findings[i].name) == 0)
            return true;
    return false;
}

void report_summary_end(Report *report)
{
    const ReportOptions *options = &report->options;
    for (size_t i = 0; i < options->finding_count; i++)
        fprintf(
            report->out, "%s %s\n", options->findings[i].name,
            number_exact(number_round(options->findings[i].value, options->figures.digits)).text);
    Instant instant = report_instant(report, false);
    for (size_t i = 0; i < report->columns.count; i++) {
        const char *name = report->columns.items[i].name;
        fprintf(report->out, "%s%s %s\n", name, is_a_finding(options, name) ? ".end" : "",
                read_column(report, &instant, i).text);
    }
}

void report_series_begin(Report *report)
{
    const QuantityColumns *columns = &report->columns;
    columns_add(&report->columns, quantity_of_world(QUANTITY_TIME),
                quantity_kinds[QUANTITY_TIME].name);
    report_summary_begin(report);
    for (size_t i = 0; !*report->failure.message && i < columns->count; i++)
        row_print_text(report->out, columns->items[i].name, "",
                       i + 1 < columns->count ? ',' : '\n');
}

void report_series_sample(Report *report)
{
    Instant instant = report_instant(report, false);
    for (size_t i = 0; i < report->columns.count; i++) {
        fputs(read_column(report, &instant, i).text, report->out);
        fputc(i + 1 < report->columns.count ? ',' : '\n', report->out);
    }
}
