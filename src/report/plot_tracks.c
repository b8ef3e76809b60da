#include "report/plot_tracks.h"

#include "base/text.h"
#include "render/panels/fitted.h"

#include <string.h>

enum { MOST_POINTS = 5000, LONGEST_TITLE = 400 }; /* for a curve; bytes */

static const Dimension RESIDUAL = {"measured \u2212 model", "m", .unit = UNIT_LENGTH};

const char *plot_tracks_names(const Measurements *measured, TextPool **pool)
{
    char names[MOST_PLOT_CURVES * NUMBER_ROOM] = "";
    size_t count = 0;
    for (size_t i = 0; i < (size_t)measured->count * AXIS_COUNT; i++) {
        const MeasuredTrack *track = &measured->items[i / AXIS_COUNT];
        if (!track->measured[i % AXIS_COUNT] || count++ >= MOST_PLOT_CURVES / 2)
            continue;
        text_append(names, sizeof names, *names ? "," : "");
        text_append(names, sizeof names, schema_name((Thing){THING_BALL, track->ball}).text);
        text_append(names, sizeof names, i % AXIS_COUNT == AXIS_X ? ".x" : ".y");
    }
    return pool_keep(pool, names);
}

/* Whether the quantity is a coordinate of a ball. */
static bool find_axis(Quantity quantity, Axis *axis)
{
    *axis = quantity.id == QUANTITY_X ? AXIS_X : AXIS_Y;
    return quantity.subject.kind == SECTION_BALL && quantity.suffix == SUFFIX_NONE &&
           (quantity.id == QUANTITY_X || quantity.id == QUANTITY_Y);
}

static bool is_plotted(const Report *report, const TrackSample *sample, BallId ball, Axis axis)
{
    return report->scene->measured.items[sample->track].ball == ball &&
           !isnan(vec2_along(sample->position, axis)) && sample->time >= report->options.from &&
           sample->time <= report->options.until;
}

/* Gives the curve its samples, along time or else along `across`. Returns their residuals. */
static const Vec2 *add_samples(PlotCurve *curve, const Report *report, BallId ball, Axis axis,
                               const Axis *across, TextPool **pool)
{
    const Measurements *measured = &report->scene->measured;
    const Rules *rules = engine_rules(report->engine);
    const Vec2 *all_residuals = report->options.misfit->residuals;
    size_t count = 0;
    for (size_t i = 0; i < measured->sample_count; i++)
        count += is_plotted(report, &measured->samples[i], ball, axis);
    const size_t stride = count / MOST_POINTS + 1;
    Vec2 *points = pool_reserve(pool, (count / stride + 1) * sizeof *points);
    Vec2 *residuals = pool_reserve(pool, (count / stride + 1) * sizeof *residuals);
    for (size_t i = 0, seen = 0; i < measured->sample_count; i++) {
        const TrackSample *sample = &measured->samples[i];
        if (!is_plotted(report, sample, ball, axis) || seen++ % stride != 0)
            continue;
        const Vec2 place = rules_wrap(rules, sample->position);
        const double x = across ? vec2_along(place, *across) : sample->time;
        if (all_residuals)
            residuals[curve->sample_count] = (Vec2){x, vec2_along(all_residuals[i], axis)};
        points[curve->sample_count++] = (Vec2){x, vec2_along(place, axis)};
    }
    curve->samples = points;
    return all_residuals ? residuals : NULL;
}

static const char *title_with_fit(const char *title, const Measurements *measured, TextPool **pool)
{
    char text[LONGEST_TITLE];
    snprintf(text, sizeof text, "%.*s", text_bytes_within(title, LONGEST_TITLE / 8), title);
    const char *separator = ": ";
    for (const FittedKey *key = measured->fitted; key < measured->fitted + measured->fitted_count;
         key++) {
        char item[LONGEST_TITLE];
        const size_t length = (size_t)snprintf(item, sizeof item, "%s%s %s", separator, key->name,
                                               fitted_text(key, false).text);
        if (key->of_start || strlen(text) + length >= sizeof text)
            continue;
        text_append(text, sizeof text, item);
        separator = ", ";
    }
    return pool_keep(pool, text);
}

void plot_tracks_add(PlotData *data, const Report *report, const QuantityColumn *columns,
                     const QuantityColumn *against, TextPool **pool)
{
    const Measurements *measured = &report->scene->measured;
    const bool has_room =
        plot_data_panels(data, (const Dimension *[MOST_PLOT_CURVES]){0}) < MOST_PLOT_PANELS;
    Axis across = AXIS_X;
    if (measured->fitted_count > 0)
        data->title = title_with_fit(data->title, measured, pool);
    if (against && !find_axis(against->quantity, &across))
        return;
    for (size_t i = 0, count = data->count; i < count; i++) {
        PlotCurve *curve = &data->curves[i];
        const BallId ball = columns[i].quantity.subject.id;
        Axis axis;
        if (!find_axis(columns[i].quantity, &axis) ||
            (against && against->quantity.subject.id != ball))
            continue;
        const Vec2 *residuals =
            add_samples(curve, report, ball, axis, against ? &across : NULL, pool);
        if (residuals && curve->sample_count > 0 && !against && has_room &&
            data->count < MOST_PLOT_CURVES)
            data->curves[data->count++] =
                (PlotCurve){curve->name, &RESIDUAL, PLOT_SAMPLES, .samples = residuals,
                            .sample_count = curve->sample_count};
    }
}
