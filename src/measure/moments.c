#include "measure/moments.h"

#include "measure/gauge.h"

static const double PLAYING_SECONDS = 2;

double moments_span(const Rules *rules)
{
    return PLAYING_SECONDS * rules->timescale;
}

static double push_of(const World *world)
{
    return rules_has_floor(&world->rules) ? world->ledger.wall_impulse : world->ledger.virial;
}

PressureMarks moments_start(Engine *engine, double now)
{
    PressureMarks marks = {.start = now,
                           .spacing = moments_span(engine_rules(engine)) / (PRESSURE_MARKS - 1)};
    moments_mark(&marks, engine);
    return marks;
}

double moments_due(const PressureMarks *marks)
{
    return marks->start + (double)marks->count * marks->spacing;
}

void moments_mark(PressureMarks *marks, Engine *engine)
{
    marks->pushes[marks->count++ % PRESSURE_MARKS] = push_of(engine_world(engine));
}

double moments_pressure(const PressureMarks *marks, Engine *engine)
{
    const World *world = engine_world(engine);
    const uint64_t oldest = marks->count > PRESSURE_MARKS ? marks->count - PRESSURE_MARKS : 0;
    double since = marks->start + (double)oldest * marks->spacing;
    double push = marks->pushes[oldest % PRESSURE_MARKS];
    /* The window's start slides from the oldest mark to the next, so that the reading never jumps.
     */
    const double late = world->time - since - (PRESSURE_MARKS - 1) * marks->spacing;
    if (late > 0) {
        push += (marks->pushes[(oldest + 1) % PRESSURE_MARKS] - push) * late / marks->spacing;
        since += late;
    }
    if (marks->count < 2)
        return (double)NAN;
    const double gained = push_of(world) - push;
    return gauge_pressure(&world->rules, world->time - since, gained, gained, gauge_heat(world));
}
