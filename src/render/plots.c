#include "render/plots.h"

#include "base/scalar.h"
#include "render/camera.h"
#include "render/chart.h"

enum { ROWS_FOR_ALL = 39, MOST_BINS = 64 };
static const double SHORTEST_SPAN = 5;   /* s of playing time */
static const double FASTEST_SHOWN = 2.6; /* times the root mean square speed */

static const Curve log_curves[LOG_VALUES] = {
    [LOG_KINETIC] = {"kinetic", 0xffaf00, 'k'}, [LOG_POTENTIAL] = {"potential", 0x5fd7ff, 'p'},
    [LOG_LOST] = {"lost", 0xff5f5f, 'l'},       [LOG_PX] = {"px", 0x5fd75f, 'x'},
    [LOG_PY] = {"py", 0xd75fd7, 'y'},
};
static const Curve speed_curves[] = {{"measured", 0x5f87ff, '#'}, {"Maxwell", INK_ACCENT, '*'}};

bool plots_all_fit(int screen_rows)
{
    return screen_rows >= ROWS_FOR_ALL;
}

/* `least_span` keeps a quantity that is conserved at 0 from showing as magnified round-off. */
static void plot_over_time(Canvas *canvas, Area area, const Picture *picture, const char *label,
                           LogValue first, size_t count, double least_span)
{
    const Log *log = picture->totals;
    const LogEntry now = log_totals(picture->world);
    const double shortest = SHORTEST_SPAN * picture->world->rules.timescale;
    ChartSpec spec = {label,
                      "time (s)",
                      log_curves + first,
                      count,
                      {{0, 0}, {round_figure(greater(now.time, shortest)), least_span}}};
    for (size_t i = 0; i <= log->count; i++) {
        for (size_t value = first; value < first + count; value++) {
            const double y = (i < log->count ? &log->entries[i] : &now)->values[value];
            spec.range.low.y = lesser(spec.range.low.y, y);
            spec.range.high.y = greater(spec.range.high.y, y);
        }
    }
    const Chart chart = chart_open(canvas, area, &spec);
    for (size_t value = first + count; value-- > first;) {
        for (size_t i = 0; i <= log->count; i++) {
            const LogEntry *to = i < log->count ? &log->entries[i] : &now;
            const LogEntry *from = i > 0 ? &log->entries[i - 1] : to;
            chart_line(&chart, &log_curves[value], (Vec2){from->time, from->values[value]},
                       (Vec2){to->time, to->values[value]});
        }
    }
}

/* The balls expected per unit of speed, in two dimensions. Each mass has its own curve, so this
 * is their sum over an even sample. */
static double maxwell_density(const World *world, double temperature, double speed)
{
    const uint32_t samples = world->count < 64 ? world->count : 64;
    double sum = 0;
    for (uint32_t i = 0; i < samples; i++) {
        const double mass =
            world->balls[(2 * (uint64_t)i + 1) * world->count / (2 * (uint64_t)samples)].mass;
        sum += mass * speed / temperature * exp(-mass * speed * speed / (2 * temperature));
    }
    return sum * world->count / samples;
}

static void plot_speeds(Canvas *canvas, Area area, const World *world, double temperature)
{
    double mean_square = 0;
    for (uint32_t i = 0; i < world->count; i++)
        mean_square += temperature * 2 / world->balls[i].mass / world->count;
    const bool moving = mean_square > 0;
    const double notch = moving ? round_figure(FASTEST_SHOWN * sqrt(mean_square) / 8) : 1;
    const double fastest = moving ? ceil(FASTEST_SHOWN * sqrt(mean_square) / notch) * notch : 1;
    const int bins =
        (int)clamp(1.2 * sqrt(world->count), 5, lesser(MOST_BINS, (area.columns - 10) / 2.0));
    const double bin_width = fastest / bins;
    double counts[MOST_BINS] = {0};
    for (uint32_t i = 0; i < world->count; i++)
        counts[(int)clamp(vec2_length(world->balls[i].velocity) / bin_width, 0, bins - 1)]++;

    ChartSpec spec = {
        "balls", "speed (m/s)", speed_curves, COUNT_OF(speed_curves), {{0, 0}, {fastest, 2}}};
    for (int bin = 0; bin < bins; bin++) {
        const double expected =
            moving ? maxwell_density(world, temperature, (bin + 0.5) * bin_width) * bin_width : 0;
        /* Headroom for the usual scatter, so that the axis holds still. */
        spec.range.high.y =
            greater(spec.range.high.y, greater(counts[bin], expected + 3 * sqrt(expected)));
    }
    const Chart chart = chart_open(canvas, area, &spec);
    Vec2 previous = {0, 0};
    for (int column = 1; moving && column <= chart.area.columns; column++) {
        const double speed = fastest * column / chart.area.columns;
        const Vec2 point = {speed, maxwell_density(world, temperature, speed) * bin_width};
        chart_line(&chart, &speed_curves[1], previous, point);
        previous = point;
    }
    for (int column = 0; column < chart.area.columns; column++)
        chart_bar(&chart, &speed_curves[0], column,
                  counts[(2 * column + 1) * bins / (2 * chart.area.columns)]);
}

static void draw_plot(Canvas *canvas, Area area, const Picture *picture, Plot plot)
{
    const World *world = picture->world;
    const Totals totals = totals_of(world);
    if (plot == PLOT_ENERGY)
        plot_over_time(canvas, area, picture, "energy (J)", LOG_KINETIC, LOG_PX - LOG_KINETIC, 0);
    else if (plot == PLOT_MOMENTUM)
        plot_over_time(canvas, area, picture, "momentum (kg m/s)", LOG_PX, LOG_VALUES - LOG_PX,
                       0.01 * sqrt(totals.mass * totals.kinetic));
    else
        plot_speeds(canvas, area, world, greater(totals_temperature(world, &totals), 0));
}

void plots_draw(Canvas *canvas, Area area, const Picture *picture)
{
    const int each = area.rows / (PLOT_KINDS - 1);
    if (!plots_all_fit(canvas->rows)) {
        draw_plot(canvas, area, picture, picture->view.plot);
        return;
    }
    for (Plot plot = PLOT_ENERGY; plot < PLOT_KINDS; plot++)
        draw_plot(
            canvas,
            (Area){area.left, area.top + each * (int)(plot - PLOT_ENERGY), area.columns, each - 1},
            picture, plot);
}
