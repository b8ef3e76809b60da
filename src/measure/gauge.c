#include "measure/gauge.h"

#include "base/scalar.h"
#include "measure/sampling.h"
#include "scene/override.h"

static const double READINGS_A_BLOCK = 16;

Gauge gauge_new(const World *world, double from, double until)
{
    const Totals totals = totals_of(world);
    const double step = rules_step(&world->rules);
    const double block = until > from ? lesser(step, (until - from) / (MOST_BLOCKS / 2.0)) : step;
    return (Gauge){.from = from,
                   .block = block,
                   .heat_at_start = totals_temperature(world, &totals) * (world->count - 1.0),
                   .summing = world->apparatus.used || world->spins || world_has_drag(world) ||
                              world->rules.deceleration > 0 || world->rules.stick,
                   .least_interval = block};
}

double gauge_pressure(const Rules *rules, double span, double wall_impulse, double virial,
                      double heat)
{
    const Vec2 size = rules->size;
    if (rules->boundary == BOUNDARY_OPEN || span <= 0)
        return (double)NAN;
    return rules_has_floor(rules) ? rules_wall_pressure(rules, wall_impulse, span)
                                  : (heat + virial / (2 * span)) / (size.x * size.y);
}

bool gauge_has_sides(const Apparatus *apparatus)
{
    const PartList *events = &apparatus->lists[THING_EVENT];
    for (uint32_t i = 0; i < events->count; i++) {
        const Override *set = events->parts[i].event.set.parsed;
        if (set && section_is_side(set->kind))
            return true;
    }
    return apparatus->has_sides;
}

double gauge_heat(const World *world)
{
    const Totals totals = totals_of(world);
    const double temperature = totals_temperature(world, &totals);
    return isnan(temperature) ? 0 : world->count * temperature;
}

static double block_due(const Gauge *gauge)
{
    return gauge->from + (double)gauge->count * gauge->block;
}

double gauge_due(const Gauge *gauge)
{
    const double interval = greater(gauge->least_interval, gauge->block / READINGS_A_BLOCK);
    return gauge->summing && gauge->count > 0
               ? lesser(block_due(gauge), time_after(gauge->last.mark.time, interval))
               : block_due(gauge);
}

static GaugeReading take_reading(const Gauge *gauge, Engine *engine)
{
    const Ledger *ledger = engine_ledger(engine);
    const Rules *rules = engine_rules(engine);
    const GaugeReading *last = &gauge->last;
    GaugeReading next = {{engine_time(engine), last->mark.integral},
                         ledger->wall_impulse,
                         ledger->virial,
                         rules->boundary == BOUNDARY_PERIODIC ? gauge_heat(engine_world(engine))
                                                              : 0};
    const double span = next.mark.time - last->mark.time;
    if (gauge->count == 0)
        return next;
    if (span <= 0)
        return *last;
    next.mark.integral +=
        span * gauge_pressure(rules, span, next.wall_impulse - last->wall_impulse,
                              next.virial - last->virial, (last->heat + next.heat) / 2);
    return next;
}

/* It never depends on when a report takes its samples. */
static GaugeMark mark_of(const Gauge *gauge, Engine *engine)
{
    if (gauge->summing)
        return take_reading(gauge, engine).mark;
    const Ledger *ledger = engine_ledger(engine);
    const Rules *rules = engine_rules(engine);
    const double time = engine_time(engine);
    const double balls = engine_ball_count(engine);
    const Vec2 size = rules->size;
    if (rules->boundary == BOUNDARY_OPEN)
        return (GaugeMark){time, (double)NAN};
    if (rules_has_floor(rules))
        return (GaugeMark){time, ledger->wall_impulse / rules_side_length(rules, size)};
    const double heat_integral =
        (gauge->heat_at_start + ledger->added - ledger->lost) * time + ledger->lost_moment;
    return (GaugeMark){time, (heat_integral * balls / (balls - 1) + ledger->virial / 2) /
                                 (size.x * size.y)};
}

void gauge_mark(Gauge *gauge, Engine *engine)
{
    const bool ends_block = block_due(gauge) <= gauge_due(gauge);
    if (gauge->summing)
        gauge->last = take_reading(gauge, engine);
    if (!ends_block)
        return;
    const GaugeMark mark = mark_of(gauge, engine);
    gauge->marks[gauge->count++] = mark;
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

Pressure gauge_read(const Gauge *gauge, Engine *engine)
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

void gauge_archive(Gauge *gauge, Archive *archive)
{
    GaugeReading *last = &gauge->last;
    ARCHIVE_REALS(archive, &gauge->from, &gauge->block, &gauge->heat_at_start,
                  &gauge->least_interval, &last->mark.time, &last->mark.integral,
                  &last->wall_impulse, &last->virial, &last->heat);
    gauge->summing = archive_whole(archive, gauge->summing, true);
    gauge->count = archive_whole(archive, gauge->count, MOST_BLOCKS);
    for (size_t i = 0; i < gauge->count; i++)
        ARCHIVE_REALS(archive, &gauge->marks[i].time, &gauge->marks[i].integral);
}
