#include "report/plotted.h"

#include "base/memory.h"
#include "base/scalar.h"
#include "base/text.h"
#include "scene/schema.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { MOST_SLIPS = 2 };

static const PlotDimension ENERGY = {"energy", "J", false};
static const PlotDimension HEAT = {"kT", "J", false};
static const PlotDimension MOMENTUM = {"momentum", "kg m/s", false};
static const PlotDimension ANGULAR_MOMENTUM = {"angular momentum", "kg m²/s", false};
static const PlotDimension MASS = {"mass", "kg", false};
static const PlotDimension LENGTH = {"length", "m", false};
static const PlotDimension AREA = {"area", "m²", false};
static const PlotDimension VELOCITY = {"velocity", "m/s", false};
static const PlotDimension SPIN = {"spin", "rad/s", false};
static const PlotDimension PRESSURE = {"pressure", "N/m", false};
static const PlotDimension OVERLAP = {"overlap", "radii", false};
static const PlotDimension BALLS = {"balls", NULL, true};
static const PlotDimension HITS = {"hits", NULL, true};

/* NULL for what cannot be a curve. */
static const PlotDimension *const dimensions[QUANTITY_COUNT] = {
    [QUANTITY_BALLS] = &BALLS,       [QUANTITY_MASS] = &MASS,
    [QUANTITY_KINETIC] = &ENERGY,    [QUANTITY_POTENTIAL] = &ENERGY,
    [QUANTITY_ENERGY] = &ENERGY,     [QUANTITY_PX] = &MOMENTUM,
    [QUANTITY_PY] = &MOMENTUM,       [QUANTITY_LOST] = &ENERGY,
    [QUANTITY_ADDED] = &ENERGY,      [QUANTITY_DRIFT] = &ENERGY,
    [QUANTITY_BALL_HITS] = &HITS,    [QUANTITY_WALL_HITS] = &HITS,
    [QUANTITY_OVERLAP] = &OVERLAP,   [QUANTITY_TEMPERATURE] = &HEAT,
    [QUANTITY_PRESSURE] = &PRESSURE, [QUANTITY_PRESSURE_ERROR] = &PRESSURE,
    [QUANTITY_AREA] = &AREA,         [QUANTITY_POCKETED] = &BALLS,
    [QUANTITY_ROTATIONAL] = &ENERGY, [QUANTITY_ANGULAR_MOMENTUM] = &ANGULAR_MOMENTUM,
    [QUANTITY_PROBE_BALLS] = &BALLS, [QUANTITY_PROBE_TEMPERATURE] = &HEAT,
};

typedef enum {
    BALL_X,
    BALL_Y,
    BALL_VX,
    BALL_VY,
    BALL_SPEED,
    BALL_PX,
    BALL_PY,
    BALL_KINETIC,
    BALL_SPIN,
    BALL_MASS,
    BALL_RADIUS,
    BALL_QUANTITIES,
} BallQuantity;

static const char *const ball_names[BALL_QUANTITIES + 1] = {
    "x", "y", "vx", "vy", "speed", "px", "py", "kinetic", "spin", "mass", "radius"};
static const PlotDimension *const ball_dimensions[BALL_QUANTITIES] = {
    &LENGTH,   &LENGTH, &VELOCITY, &VELOCITY, &VELOCITY, &MOMENTUM,
    &MOMENTUM, &ENERGY, &SPIN,     &MASS,     &LENGTH};

typedef struct {
    PlotCurve curve;
    const QuantityColumn *column; /* NULL for a ball's */
    BallId ball;
    BallQuantity of_ball;
} Series;

struct Plotted {
    double from, until; /* s */
    bool by_default;
    QuantityColumn columns[MOST_PLOT_CURVES];
    size_t column_count;
    Series *series[MOST_PLOT_CURVES];
    size_t count;
};

static Series *add_series(Plotted *plotted, const char *name, const PlotDimension *dimension)
{
    Series *series = plotted->series[plotted->count++] = memory_zeroed(1, sizeof *series);
    text_append(series->curve.name, sizeof series->curve.name, name);
    series->curve.dimension = dimension;
    plot_trace_start(&series->curve.trace, plotted->from, plotted->until);
    return series;
}

static bool refuse_name(const char *name, const Quantities *known, Error *error)
{
    for (Quantity quantity = QUANTITY_TIME; quantity < QUANTITY_PROBE_BALLS; quantity++)
        if (strcasecmp(name, quantity_names[quantity]) == 0)
            return error_set(error,
                             dimensions[quantity]
                                 ? "this world has no %s; -r summary lists what it has"
                                 : "%s cannot be plotted over time",
                             name);
    for (BallQuantity quantity = BALL_X; quantity < BALL_QUANTITIES; quantity++)
        if (strcasecmp(name, ball_names[quantity]) == 0)
            return error_set(error, "%s is of one ball; did you mean ball1.%s?", name,
                             ball_names[quantity]);
    const char *nearest = NULL;
    int fewest = MOST_SLIPS + 1;
    char list[512] = "";
    for (const QuantityColumn *column = known->columns; column < known->columns + known->count;
         column++) {
        if (!dimensions[column->quantity])
            continue;
        const int slips = text_slips(name, column->name);
        if (slips < fewest) {
            fewest = slips;
            nearest = column->name;
        }
        if (strlen(list) + strlen(column->name) + sizeof ", " <= sizeof list) {
            text_append(list, sizeof list, column->name);
            text_append(list, sizeof list, ", ");
        }
    }
    return nearest ? error_set(error, "unknown quantity '%.60s'; did you mean %s?", name, nearest)
                   : error_set(error,
                               "unknown quantity '%.60s'; use %sor one of a ball, such as ball1.vx",
                               name, list);
}

/* By its id or its name; NO_BALL if there is none. A source may yet make one of a higher id. */
static BallId find_ball(const World *world, const char *name)
{
    const char *const prefix = schema[SECTION_BALL].name;
    double number;
    if (strncasecmp(name, prefix, strlen(prefix)) == 0 &&
        number_parse(name + strlen(prefix), &number) && number >= 1 && number <= HIGHEST_ID &&
        number == round(number)) {
        const BallId id = (BallId)number;
        const bool may_come = id > world->last_id && world->apparatus.lists[THING_SOURCE].count > 0;
        return may_come || world_find(world, id) != NO_INDEX ? id : NO_BALL;
    }
    for (uint32_t i = 0; *name && i < world->count; i++)
        if (strcmp(name, world->tags[i].name) == 0)
            return world->tags[i].id;
    return NO_BALL;
}

static bool add_of_ball(Plotted *plotted, const World *world, char *name, char *dot, Error *error)
{
    char list[128];
    unsigned quantity = 0;
    if (!text_choose(dot + 1, ball_names, &quantity, list, sizeof list))
        return error_set(error, "a ball has %s, not '%.60s'", list, dot + 1);
    Series *series = add_series(plotted, name, ball_dimensions[quantity]);
    *dot = '\0';
    series->of_ball = (BallQuantity)quantity;
    series->ball = find_ball(world, name);
    return series->ball != NO_BALL ||
           error_set(error, "no ball is called '%.60s'; -r state lists their ids and names", name);
}

/* Case counts only in the names that the user gave. */
static bool column_is_called(const QuantityColumn *column, const char *name)
{
    return (column->probe ? strcmp : strcasecmp)(name, column->name) == 0;
}

static bool is_called(const Series *series, const char *name)
{
    return series->column ? column_is_called(series->column, name)
                          : strcmp(name, series->curve.name) == 0;
}

static bool add_named(Plotted *plotted, const World *world, const Quantities *known, char *name,
                      Error *error)
{
    if (!*name)
        return error_set(error, "a name is empty; write them as in kinetic,ball1.vx");
    for (size_t i = 0; i < plotted->count; i++)
        if (is_called(plotted->series[i], name))
            return true;
    if (plotted->count == MOST_PLOT_CURVES)
        return error_set(error, "a plot holds at most %d curves", MOST_PLOT_CURVES);
    for (const QuantityColumn *column = known->columns; column < known->columns + known->count;
         column++) {
        if (!column_is_called(column, name) || !dimensions[column->quantity])
            continue;
        QuantityColumn *kept = &plotted->columns[plotted->column_count++];
        *kept = *column;
        add_series(plotted, column->name, dimensions[column->quantity])->column = kept;
        return true;
    }
    char *dot = strrchr(name, '.');
    return dot ? add_of_ball(plotted, world, name, dot, error) : refuse_name(name, known, error);
}

static bool check_panels(const Plotted *plotted, Error *error)
{
    const PlotData data = plotted_data(plotted);
    const PlotDimension *panels[MOST_PLOT_CURVES];
    return plot_data_panels(&data, panels) <= MOST_PLOT_PANELS ||
           error_set(error, "a plot holds at most %d panels, and each unit needs its own",
                     MOST_PLOT_PANELS);
}

Plotted *plotted_new(const char *names, const World *world, double from, double until, Error *error)
{
    Plotted *plotted = memory_zeroed(1, sizeof *plotted);
    *plotted = (Plotted){.from = from, .until = until, .by_default = !names};
    if (!names)
        names = world->spins ? "energy,kinetic,potential,lost,added,rotational"
                             : "energy,kinetic,potential,lost,added";
    Quantities known = quantities_new(world);
    char *copy = memory_copy(names, strlen(names) + 1, 1);
    bool good = true;
    for (char *rest = copy; good && rest;)
        good = add_named(plotted, world, &known, text_trim(strsep(&rest, ",")), error);
    free(copy);
    quantities_free(&known);
    if (good && check_panels(plotted, error))
        return plotted;
    plotted_free(plotted);
    return NULL;
}

void plotted_free(Plotted *plotted)
{
    for (size_t i = 0; plotted && i < plotted->count; i++)
        free(plotted->series[i]);
    free(plotted);
}

static double read_ball(const World *world, BallId id, BallQuantity quantity)
{
    const uint32_t index = world_find(world, id);
    if (index == NO_INDEX)
        return (double)NAN;
    const Ball *ball = &world->balls[index];
    const Spin spin = world_spin(world, index);
    const double values[BALL_QUANTITIES] = {
        [BALL_X] = ball->position.x,
        [BALL_Y] = ball->position.y,
        [BALL_VX] = ball->velocity.x,
        [BALL_VY] = ball->velocity.y,
        [BALL_SPEED] = vec2_length(ball->velocity),
        [BALL_PX] = ball->mass * ball->velocity.x,
        [BALL_PY] = ball->mass * ball->velocity.y,
        [BALL_KINETIC] = ball_kinetic(ball->mass, ball->velocity) + spin_energy(ball, spin),
        [BALL_SPIN] = spin.rate,
        [BALL_MASS] = ball->mass,
        [BALL_RADIUS] = ball->radius,
    };
    return values[quantity];
}

void plotted_sample(Plotted *plotted, Engine *engine, const Gauge *gauge)
{
    if (plotted->column_count > 0)
        quantities_read(&(Quantities){plotted->columns, plotted->column_count}, engine, gauge);
    const World *world = engine_world(engine);
    /* A stepping solver's last sample may fall after the end. */
    plotted->until = greater(plotted->until, world->time);
    for (size_t i = 0; i < plotted->count; i++) {
        Series *series = plotted->series[i];
        plot_trace_add(&series->curve.trace, world->time,
                       series->column ? series->column->number
                                      : read_ball(world, series->ball, series->of_ball));
    }
}

PlotData plotted_data(const Plotted *plotted)
{
    PlotData data = {.from = plotted->from, .until = plotted->until};
    double scale = 0;
    for (size_t i = 0; i < plotted->count; i++) {
        const PlotCurve *curve = &plotted->series[i]->curve;
        const double size = greater(fabs(curve->trace.lowest), fabs(curve->trace.highest));
        scale = greater(scale, size);
        if (!plotted->by_default || i == 0 || number_denoise(size, scale) != 0)
            data.curves[data.count++] = curve;
    }
    return data;
}

void plotted_archive(Plotted *plotted, Archive *archive)
{
    archive_real(archive, &plotted->until);
    archive->failed |= archive_whole(archive, plotted->count, MOST_PLOT_CURVES) != plotted->count;
    for (size_t i = 0; i < plotted->count; i++)
        plot_trace_archive(&plotted->series[i]->curve.trace, archive);
}
