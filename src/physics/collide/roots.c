#include "physics/collide/roots.h"

#include "base/scalar.h"

#include <float.h>
#include <math.h>

enum { MOST_ITERATIONS = 200 };

/* The last of Newton's steps, over the time. The error that is left is about its square; and at a
 * turn, that of the gap is the square again. */
static const double ROOT_STEP = 1e-9;
static const double TURN_STEP = 1e-4;

/* The ends of the stretches in which a polynomial is monotone. */
typedef struct {
    double at[MOST_DEGREE + 1];
    unsigned count;
} Knots;

static double value_at(const Polynomial *p, double t)
{
    return p->of[0] + t * (p->of[1] + t * (p->of[2] + t * (p->of[3] + t * p->of[4])));
}

static Polynomial derivative(const Polynomial *p)
{
    return (Polynomial){{p->of[1], 2 * p->of[2], 3 * p->of[3], 4 * p->of[4], 0}};
}

/* Newton's method, kept within a bracket in which the sign changes. */
static double close_in(const Polynomial *p, double low, double high, double precision)
{
    const Polynomial slope = derivative(p);
    const double first = value_at(p, low);
    double t = low + (high - low) * (first / (first - value_at(p, high)));
    for (int i = 0; i < MOST_ITERATIONS; i++) {
        const double value = value_at(p, t);
        if ((value > 0) == (first > 0))
            low = t;
        else
            high = t;
        const double next = t - value / value_at(&slope, t);
        if (fabs(next - t) <= precision * t || high - low <= 4 * DBL_EPSILON * t)
            return clamp(next, low, high);
        t = next > low && next < high ? next : (low + high) / 2;
    }
    return t;
}

static Knots knots_of_cubic(const Polynomial *cubic, double limit)
{
    const Polynomial slope = derivative(cubic);
    const double discriminant = slope.of[1] * slope.of[1] - 4 * slope.of[2] * slope.of[0];
    Knots knots = {{0}, 1};
    if (discriminant > 0) {
        const double q = -(slope.of[1] + copysign(sqrt(discriminant), slope.of[1])) / 2;
        const double roots[] = {lesser(q / slope.of[2], slope.of[0] / q),
                                greater(q / slope.of[2], slope.of[0] / q)};
        for (unsigned i = 0; i < COUNT_OF(roots); i++)
            if (roots[i] > 0 && roots[i] < limit)
                knots.at[knots.count++] = roots[i];
    }
    knots.at[knots.count++] = limit;
    return knots;
}

static Closings close_quartic(const Polynomial *gap, double limit, double tolerance)
{
    const Polynomial slope = derivative(gap);
    const Knots bends = knots_of_cubic(&slope, limit);
    Knots turns = {{0}, 1};
    for (unsigned i = 1; i < bends.count; i++)
        if ((value_at(&slope, bends.at[i - 1]) > 0) != (value_at(&slope, bends.at[i]) > 0))
            turns.at[turns.count++] = close_in(&slope, bends.at[i - 1], bends.at[i], TURN_STEP);
    turns.at[turns.count++] = limit;

    Closings closings = {0};
    for (unsigned i = 1; i < turns.count && closings.count < COUNT_OF(closings.times); i++) {
        const double before = value_at(gap, turns.at[i - 1]);
        if (value_at(gap, turns.at[i]) < lesser(before, 0) - tolerance)
            closings.times[closings.count++] =
                before <= 0 ? turns.at[i - 1]
                            : close_in(gap, turns.at[i - 1], turns.at[i], ROOT_STEP);
    }
    return closings;
}

static Closings close_quadratic(const Polynomial *gap, double limit, double tolerance)
{
    const double c = gap->of[0];
    const double b = gap->of[1];
    const double a = gap->of[2];
    if (a >= 0 && b >= 0)
        return (Closings){0};
    const double start = b > 0 ? -b / (2 * a) : 0;
    const double end = a > 0 ? lesser(-b / (2 * a), limit) : limit;
    const double before = c + start * (b + start * a);
    if (start > end || (isfinite(end) && c + end * (b + end * a) >= lesser(before, 0) - tolerance))
        return (Closings){0};
    if (before <= 0)
        return (Closings){{start}, 1};
    const double root = sqrt(greater(b * b - 4 * a * c, 0));
    return (Closings){{b > 0 ? (b + root) / (-2 * a) : 2 * c / (root - b)}, 1};
}

Closings roots_closings(const Polynomial *gap, double limit, double tolerance)
{
    return (gap->of[3] == 0 && gap->of[4] == 0 ? close_quadratic : close_quartic)(gap, limit,
                                                                                  tolerance);
}
