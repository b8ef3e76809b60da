#include "measure/stretch.h"

/* Of the samples' range. A jump among them leaves an error of at least an eighth. */
static const double MOST_SMOOTH_ERROR = 0.1;

double stretch_time(const Stretch *stretch, size_t sample)
{
    return sample + 1 == STRETCH_SAMPLES
               ? stretch->end
               : stretch->start +
                     (stretch->end - stretch->start) * (double)sample / (STRETCH_SAMPLES - 1);
}

double stretch_error(const Stretch *stretch)
{
    const double *v = stretch->values;
    size_t defined = 0;
    for (size_t i = 0; i < STRETCH_SAMPLES; i++)
        defined += isnan(v[i]) ? 0 : 1;
    if (defined < STRETCH_SAMPLES)
        return defined == 0 ? 0 : HUGE_VAL;
    return greater(fabs(v[1] - (3 * v[0] + 6 * v[2] - v[4]) / 8),
                   fabs(v[3] - (3 * v[4] + 6 * v[2] - v[0]) / 8));
}

static bool is_smooth(const Stretch *stretch)
{
    double low = HUGE_VAL;
    double high = -HUGE_VAL;
    for (size_t i = 0; i < STRETCH_SAMPLES; i++) {
        low = lesser(stretch->values[i], low);
        high = greater(stretch->values[i], high);
    }
    return stretch_error(stretch) < MOST_SMOOTH_ERROR * (high - low);
}

/* value + slope u + bend u², where u counts samples from the middle of a half. */
typedef struct {
    double value, slope, bend;
} Parabola;

static Parabola parabola_about(const Stretch *stretch, size_t middle)
{
    const double *v = &stretch->values[middle];
    return (Parabola){v[0], (v[1] - v[-1]) / 2, (v[1] + v[-1]) / 2 - v[0]};
}

size_t stretch_points(const Stretch *stretch, Vec2 points[MOST_STRETCH_POINTS])
{
    const bool smooth = is_smooth(stretch);
    const double spacing = (stretch->end - stretch->start) / (STRETCH_SAMPLES - 1);
    size_t count = 0;
    for (size_t i = 0; i < STRETCH_SAMPLES; i++) {
        const Vec2 sample = {stretch_time(stretch, i), stretch->values[i]};
        const Parabola curve = smooth && i % 2 == 1 ? parabola_about(stretch, i) : (Parabola){0};
        const double u = curve.bend != 0 ? -curve.slope / (2 * curve.bend) : 0;
        const Vec2 turn = {sample.x + u * spacing, curve.value + curve.slope * u / 2};
        if (u > -1 && u < 0)
            points[count++] = turn;
        points[count++] = sample;
        if (u > 0 && u < 1)
            points[count++] = turn;
    }
    return count;
}

double stretch_integral(const Stretch *stretch, double time, double *duration)
{
    const bool smooth = is_smooth(stretch);
    const double spacing = (stretch->end - stretch->start) / (STRETCH_SAMPLES - 1);
    double integral = 0;
    for (size_t i = 0; spacing > 0 && i + 1 < STRETCH_SAMPLES; i++) {
        const double *v = &stretch->values[i];
        const double u = clamp((time - stretch->start) / spacing - (double)i, 0, 1);
        const double bend = smooth ? parabola_about(stretch, i | 1).bend : 0;
        if (isnan(v[0] + v[1]))
            continue;
        integral += spacing * u * (v[0] + u * ((v[1] - v[0] - bend) / 2 + u * bend / 3));
        *duration += spacing * u;
    }
    return integral;
}
