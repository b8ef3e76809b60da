#include "measure/quantities.h"

#include "base/memory.h"
#include "base/text.h"
#include "physics/collide/pairs.h"
#include "physics/model/probe.h"
#include "scene/schema.h"

#include <stdio.h>
#include <stdlib.h>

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
    [QUANTITY_AREA] = "area",
    [QUANTITY_POCKETED] = "pocketed",
    [QUANTITY_ROTATIONAL] = "rotational",
    [QUANTITY_ANGULAR_MOMENTUM] = "angular_momentum",
    [QUANTITY_PROBE_BALLS] = "_balls",
    [QUANTITY_PROBE_TEMPERATURE] = "_temperature",
};

static bool is_used(Quantity quantity, const World *world)
{
    switch (quantity) {
    case QUANTITY_AREA:
        return gauge_has_sides(&world->apparatus);
    case QUANTITY_POCKETED:
        return world->apparatus.lists[THING_POCKET].count > 0;
    case QUANTITY_ROTATIONAL:
    case QUANTITY_ANGULAR_MOMENTUM:
        return world->spins != NULL;
    default:
        return true;
    }
}

static void add_column(Quantities *quantities, Quantity quantity, const Part *probe)
{
    QuantityColumn *column = &quantities->columns[quantities->count++];
    *column = (QuantityColumn){.quantity = quantity, .probe = probe ? probe->tag.id : 0};
    if (probe && *probe->tag.name)
        snprintf(column->name, sizeof column->name, "%s", probe->tag.name);
    else if (probe)
        snprintf(column->name, sizeof column->name, "%s",
                 schema_name((Thing){probe->kind, probe->tag.id}).text);
    text_append(column->name, sizeof column->name, quantity_names[quantity]);
}

Quantities quantities_new(const World *world)
{
    const PartList *probes = &world->apparatus.lists[THING_PROBE];
    Quantities quantities = {
        memory_zeroed(QUANTITY_COUNT + 2 * (size_t)probes->count, sizeof(QuantityColumn)), 0};
    for (Quantity quantity = QUANTITY_TIME; quantity < QUANTITY_PROBE_BALLS; quantity++)
        if (is_used(quantity, world))
            add_column(&quantities, quantity, NULL);
    for (uint32_t i = 0; i < probes->count; i++) {
        add_column(&quantities, QUANTITY_PROBE_BALLS, &probes->parts[i]);
        add_column(&quantities, QUANTITY_PROBE_TEMPERATURE, &probes->parts[i]);
    }
    return quantities;
}

void quantities_free(Quantities *quantities)
{
    free(quantities->columns);
    *quantities = (Quantities){0};
}

/* One that has been removed reads NaN. */
static void read_probe(const World *world, uint32_t id, double *values)
{
    const Part *probe = apparatus_find(&world->apparatus, (Thing){THING_PROBE, id});
    const ProbeReading reading = probe ? probe_read(world, probe) : (ProbeReading){0, (double)NAN};
    values[QUANTITY_PROBE_BALLS] = probe ? reading.balls : (double)NAN;
    values[QUANTITY_PROBE_TEMPERATURE] = reading.temperature;
}

static bool is_count(Quantity quantity)
{
    return quantity == QUANTITY_BALLS || quantity == QUANTITY_BALL_HITS ||
           quantity == QUANTITY_WALL_HITS || quantity == QUANTITY_POCKETED ||
           quantity == QUANTITY_PROBE_BALLS;
}

static bool has_overlap(const Quantities *quantities)
{
    for (size_t i = 0; i < quantities->count; i++)
        if (quantities->columns[i].quantity == QUANTITY_OVERLAP)
            return true;
    return false;
}

void quantities_read(Quantities *quantities, Engine *engine, const Gauge *gauge)
{
    const World *world = engine_world(engine);
    const Totals totals = totals_of(world);
    const Pressure pressure = gauge_read(gauge, engine);
    double values[QUANTITY_COUNT] = {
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
        [QUANTITY_OVERLAP] = has_overlap(quantities) ? pairs_deepest_overlap(world) : 0,
        [QUANTITY_TEMPERATURE] = totals_temperature(world, &totals),
        [QUANTITY_PRESSURE] = pressure.mean,
        [QUANTITY_PRESSURE_ERROR] = pressure.error,
        [QUANTITY_AREA] = rules_area(&world->rules),
        [QUANTITY_POCKETED] = (double)world->ledger.pocketed,
        [QUANTITY_ROTATIONAL] = totals.rotational,
        [QUANTITY_ANGULAR_MOMENTUM] = totals.angular_momentum,
    };
    for (size_t i = 0; i < quantities->count; i++) {
        QuantityColumn *column = &quantities->columns[i];
        if (column->probe && (i == 0 || column[-1].probe != column->probe))
            read_probe(world, column->probe, values);
        column->number = values[column->quantity];
    }
}

void quantities_measure(Quantities *quantities, Engine *engine, const Gauge *gauge, int digits)
{
    quantities_read(quantities, engine, gauge);
    for (size_t i = 0; i < quantities->count; i++) {
        QuantityColumn *column = &quantities->columns[i];
        column->value = number_exact(
            number_round(column->number, is_count(column->quantity) ? ALL_DIGITS : digits));
    }
    snprintf(quantities->columns[QUANTITY_SOLVER].value.text, sizeof(NumberText), "%s",
             solver_names[engine_solver(engine)]);
}
