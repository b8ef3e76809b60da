#include "report/histogram.h"

#include "base/memory.h"
#include "base/text.h"
#include "report/chart.h"
#include "report/row.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { MOST_KEPT_VALUES = 20000000 };

typedef struct {
    QuantityId id;
    bool has_range;
    Range range;
    double total; /* of the values, those outside the range too */
    double *counts;
    double *values; /* all so far while there is no range; else those of one sample */
    size_t count, capacity;
} Histogram;

static bool parse_of(Histogram *histogram, const char *text, Error *error)
{
    char copy[LONGEST_TEXT + 1];
    snprintf(copy, sizeof copy, "%s", text);
    char *range = copy;
    const char *name = text_trim(strsep(&range, "="));
    histogram->id = QUANTITY_FORCE;
    if (strcasecmp(name, quantity_kinds[QUANTITY_FORCE].name) != 0 &&
        !quantity_find(name, SECTION_BALL, &histogram->id, error))
        return false;
    const QuantityKind *kind = &quantity_kinds[histogram->id];
    const Key key = {kind->name, .flags = IS_RANGED, .unit = dimensions[kind->dimension].unit};
    histogram->has_range = range != NULL;
    return !range || (setting_parse_range(&key, range, &histogram->range, error) &&
                      (histogram->range.low < histogram->range.high ||
                       error_set(error, "give a range, such as %s=0..4", kind->name)));
}

void report_histogram_begin(Report *report)
{
    const ReportOptions *options = &report->options;
    Histogram *histogram = report->state = memory_zeroed(1, sizeof *histogram);
    histogram->counts = memory_zeroed(options->bins, sizeof *histogram->counts);
    if (!parse_of(histogram, options->of ? options->of : quantity_kinds[QUANTITY_SPEED].name,
                  &report->failure)) {
        error_prefix(&report->failure, "--of");
        report->failure.usage = true;
    }
    const World *world = engine_world(report->engine);
    if (histogram->id == QUANTITY_HITS && world->apparatus.lists[THING_SOURCE].count > 0) {
        error_set(&report->failure, "--of: hits are not counted for the balls of a source");
        report->failure.usage = true;
    }
    for (uint32_t i = 0; histogram->id == QUANTITY_HITS && i < world->count; i++)
        meter_follow(report->meter,
                     (Quantity){QUANTITY_HITS, {SECTION_BALL, world->tags[i].id}, SUFFIX_NONE},
                     false);
}

static double edge(const Histogram *histogram, size_t bin, size_t bins)
{
    const Range range = histogram->range;
    return bin == bins ? range.high
                       : range.low + (range.high - range.low) * (double)bin / (double)bins;
}

/* A bin holds its lower edge, and the last its upper edge too. */
static void count_values(Histogram *histogram, size_t bins)
{
    const Range range = histogram->range;
    for (size_t i = 0; i < histogram->count; i++) {
        const double value = histogram->values[i];
        if (!(value >= range.low && value <= range.high))
            continue;
        const double place = (value - range.low) / (range.high - range.low) * (double)bins;
        size_t bin = (size_t)clamp(place, 0, (double)bins - 1);
        bin -= bin > 0 && value < edge(histogram, bin, bins);
        bin += bin + 1 < bins && value >= edge(histogram, bin + 1, bins);
        histogram->counts[bin]++;
    }
    histogram->total += (double)histogram->count;
    histogram->count = 0;
}

/* Returns the first of them. */
static double *add_values(Histogram *histogram, size_t count)
{
    histogram->values = memory_reserve(histogram->values, &histogram->capacity,
                                       histogram->count + count + 1, sizeof *histogram->values);
    histogram->count += count;
    return &histogram->values[histogram->count - count];
}

static void add_force(void *context, const Force *force)
{
    if (force->kind == FORCE_CONTACT)
        *add_values(context, 1) = force->along;
}

void report_histogram_sample(Report *report)
{
    Histogram *histogram = report->state;
    Instant instant = report_instant(report, false);
    if (histogram->id == QUANTITY_FORCE)
        engine_visit_forces(report->engine, add_force, histogram);
    else
        instant_read_balls(&instant, histogram->id,
                           add_values(histogram, engine_world(report->engine)->count));
    if (histogram->has_range)
        count_values(histogram, report->options.bins);
    else if (histogram->count > MOST_KEPT_VALUES)
        error_set(&report->failure,
                  "a histogram with no range keeps at most %d values; give one, as in --of %s=0..4",
                  MOST_KEPT_VALUES, quantity_kinds[histogram->id].name);
}

static Range range_of_values(const Histogram *histogram)
{
    Range range = {HUGE_VAL, -HUGE_VAL};
    for (size_t i = 0; i < histogram->count; i++)
        range = (Range){lesser(histogram->values[i], range.low),
                        greater(histogram->values[i], range.high)};
    if (range.low > range.high)
        return (Range){0, 1};
    if (number_denoise(range.high - range.low, fabs(range.high)) > 0)
        return range;
    /* They are all the same, but for round-off. */
    const double margin = range.high != 0 ? fabs(range.high) / 2 : 1;
    return (Range){range.high - margin, range.high + 1.05 * margin};
}

static void draw(Report *report, const Vec2 *bars)
{
    const Histogram *histogram = report->state;
    const QuantityKind *kind = &quantity_kinds[histogram->id];
    PlotData data = {scene_title(report->scene), dimensions[kind->dimension], histogram->range,
                     .has_span = true, .count = 1};
    data.across.name = kind->name;
    char unit[NUMBER_ROOM];
    snprintf(unit, sizeof unit, "per %s", data.across.symbol ? data.across.symbol : kind->name);
    const Dimension density = {"probability density", .symbol = unit};
    char name[2 * NUMBER_ROOM];
    snprintf(name, sizeof name, "%.0f values", histogram->total);
    data.curves[0] = (PlotCurve){name, &density, PLOT_BARS, bars, .count = report->options.bins};
    chart_write(&data, report->options.image, report->out, &report->failure);
}

void report_histogram_end(Report *report)
{
    Histogram *histogram = report->state;
    const size_t bins = report->options.bins;
    if (report->options.every == 0)
        report_histogram_sample(report);
    if (!histogram->has_range) {
        histogram->range = range_of_values(histogram);
        count_values(histogram, bins);
    }
    const bool chart = report_is_chart(report);
    const double width = (histogram->range.high - histogram->range.low) / (double)bins;
    Vec2 *bars = memory_zeroed(bins, sizeof *bars);
    if (!chart)
        fputs("from,to,count,density\n", report->out);
    for (size_t bin = 0; bin < bins; bin++) {
        const double edges[] = {edge(histogram, bin, bins), edge(histogram, bin + 1, bins)};
        const double density =
            histogram->total > 0 ? histogram->counts[bin] / histogram->total / width : (double)NAN;
        bars[bin] = (Vec2){(edges[0] + edges[1]) / 2, density};
        char row[4 * NUMBER_ROOM];
        char *end = row_write_numbers(report, row, edges, COUNT_OF(edges), ',');
        end = stpcpy(number_write(end, histogram->counts[bin], ALL_DIGITS), ",");
        if (!chart)
            row_print(report, row, row_write_numbers(report, end, &density, 1, ','));
    }
    if (chart)
        draw(report, bars);
    free(bars);
}

void report_histogram_archive(Report *report, Archive *archive)
{
    Histogram *histogram = report->state;
    archive_real(archive, &histogram->total);
    for (size_t bin = 0; bin < report->options.bins; bin++)
        archive_real(archive, &histogram->counts[bin]);
    const size_t count = archive_whole(archive, histogram->count, MOST_KEPT_VALUES);
    add_values(histogram, count - histogram->count);
    for (size_t i = 0; i < count; i++)
        archive_real(archive, &histogram->values[i]);
}

void report_histogram_release(Report *report)
{
    Histogram *histogram = report->state;
    free(histogram->counts);
    free(histogram->values);
    free(histogram);
}
