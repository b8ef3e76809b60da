#include "report/quantities.h"

#include "physics/collide/pairs.h"

#include <stdio.h>

const char *const quantity_names[QUANTITY_COUNT] = {
    [QUANTITY_TIME] = "time",
    [QUANTITY_BALLS] = "balls",
    [QUANTITY_MASS] = "mass",
    [QUANTITY_SOLVER] = "solver",
    [QUANTITY_KINETIC] = "kinetic",
    [QUANTITY_POTENTIAL] = "potential",
    [QUANTITY_ENERGY] = "energy",
    [QUANTITY_PX] = "px",
    [QUANTITY_PY] = "py",
    [QUANTITY_LOST] = "lost",
    [QUANTITY_ADDED] = "added",
    [QUANTITY_DRIFT] = "drift",
    [QUANTITY_BALL_HITS] = "ball_hits",
    [QUANTITY_WALL_HITS] = "wall_hits",
    [QUANTITY_OVERLAP] = "overlap",
    [QUANTITY_TEMPERATURE] = "temperature",
    [QUANTITY_PRESSURE] = "pressure",
    [QUANTITY_PRESSURE_ERROR] = "pressure_error",
};

Quantities quantities_measure(Engine *engine, const Gauge *gauge)
{
    const World *world = engine_world(engine);
    const Totals totals = totals_of(world);
    const Pressure pressure = gauge_read(gauge, engine);
    const double values[QUANTITY_COUNT] = {
        [QUANTITY_TIME] = world->time,
        [QUANTITY_BALLS] = world->count,
        [QUANTITY_MASS] = totals.mass,
        [QUANTITY_KINETIC] = totals.kinetic,
        [QUANTITY_POTENTIAL] = totals.potential,
        [QUANTITY_ENERGY] = totals.energy,
        [QUANTITY_PX] = totals.momentum.x,
        [QUANTITY_PY] = totals.momentum.y,
        [QUANTITY_LOST] = world->ledger.lost,
        [QUANTITY_ADDED] = world->ledger.added,
        [QUANTITY_DRIFT] = totals_drift(world, &totals),
        [QUANTITY_BALL_HITS] = (double)world->ledger.ball_hits,
        [QUANTITY_WALL_HITS] = (double)world->ledger.wall_hits,
        [QUANTITY_OVERLAP] = pairs_deepest_overlap(world),
        [QUANTITY_TEMPERATURE] = totals_temperature(world, &totals),
        [QUANTITY_PRESSURE] = pressure.mean,
        [QUANTITY_PRESSURE_ERROR] = pressure.error,
    };
    Quantities quantities;
    for (Quantity quantity = QUANTITY_TIME; quantity < QUANTITY_COUNT; quantity++)
        quantities.of[quantity] = number_exact(values[quantity]);
    snprintf(quantities.of[QUANTITY_SOLVER].text, sizeof(NumberText), "%s",
             solver_names[engine_solver(engine)]);
    return quantities;
}
