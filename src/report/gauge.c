#include "report/gauge.h"

#include "base/scalar.h"

Gauge gauge_new(const World *world, double from, double until)
{
    const Totals totals = totals_of(world);
    const double step = rules_step(&world->rules);
    return (Gauge){.from = from,
                   .block =
                       until > from ? lesser(step, (until - from) / (MOST_BLOCKS / 2.0)) : step,
                   .heat_at_start = totals_temperature(world, &totals) * (world->count - 1.0)};
}

double gauge_due(const Gauge *gauge)
{
    return gauge->from + (double)gauge->count * gauge->block;
}

/* From the ledger alone, so that it does not depend on when the world is sampled. */
static GaugeMark mark_of(const Gauge *gauge, const Engine *engine)
{
    const Ledger *ledger = engine_ledger(engine);
    const Rules *rules = engine_rules(engine);
    const double time = engine_time(engine);
    const double balls = engine_ball_count(engine);
    const Vec2 size = rules->size;
    if (rules->boundary == BOUNDARY_OPEN)
        return (GaugeMark){time, (double)NAN};
    if (rules->boundary == BOUNDARY_WALLS)
        return (GaugeMark){time, ledger->wall_impulse / (2 * (size.x + size.y))};
    const double heat_integral =
        (gauge->heat_at_start + ledger->added - ledger->lost) * time + ledger->lost_moment;
    return (GaugeMark){time, (heat_integral * balls / (balls - 1) + ledger->virial / 2) /
                                 (size.x * size.y)};
}

void gauge_mark(Gauge *gauge, const Engine *engine)
{
    gauge->marks[gauge->count++] = mark_of(gauge, engine);
    if (gauge->count <= MOST_BLOCKS)
        return;
    gauge->count = MOST_BLOCKS / 2 + 1;
    gauge->block *= 2;
    for (size_t i = 0; i < gauge->count; i++)
        gauge->marks[i] = gauge->marks[2 * i];
}

static double mean_between(GaugeMark start, GaugeMark end)
{
    return end.time > start.time ? (end.integral - start.integral) / (end.time - start.time)
                                 : (double)NAN;
}

Pressure gauge_read(const Gauge *gauge, const Engine *engine)
{
    Pressure pressure = {(double)NAN, (double)NAN};
    if (gauge->count > 0)
        pressure.mean = mean_between(gauge->marks[0], mark_of(gauge, engine));
    if (gauge->count < 3)
        return pressure;
    const double blocks = (double)gauge->count - 1;
    const double mean = mean_between(gauge->marks[0], gauge->marks[gauge->count - 1]);
    double squares = 0;
    for (size_t i = 1; i < gauge->count; i++) {
        const double deviation = mean_between(gauge->marks[i - 1], gauge->marks[i]) - mean;
        squares += deviation * deviation;
    }
    pressure.error = sqrt(squares / (blocks * (blocks - 1)));
    return pressure;
}
