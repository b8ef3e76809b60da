#include "measure/quantity.h"

#include "base/text.h"
#include "measure/gauge.h"

#include <limits.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

const QuantityKind quantity_kinds[QUANTITY_COUNT] = {
    [QUANTITY_TIME] = {"time", OF_WORLD, DIMENSION_TIME, .accumulates = true},
    [QUANTITY_BALLS] = {"balls", OF_WORLD | OF_POCKET | OF_PROBE, .dimension = DIMENSION_BALLS},
    [QUANTITY_MASS] = {"mass", OF_WORLD | OF_BALL, .dimension = DIMENSION_MASS},
    [QUANTITY_SOLVER] = {"solver", OF_WORLD, .dimension = DIMENSION_NUMBER},
    [QUANTITY_KINETIC] = {"kinetic", OF_WORLD | OF_BALL, .dimension = DIMENSION_ENERGY},
    [QUANTITY_POTENTIAL] = {"potential", OF_WORLD, .dimension = DIMENSION_ENERGY},
    [QUANTITY_ENERGY] = {"energy", OF_WORLD, .dimension = DIMENSION_ENERGY},
    [QUANTITY_PX] = {"px", OF_WORLD | OF_BALL, .dimension = DIMENSION_MOMENTUM},
    [QUANTITY_PY] = {"py", OF_WORLD | OF_BALL, .dimension = DIMENSION_MOMENTUM},
    [QUANTITY_LOST] = {"lost", OF_WORLD, DIMENSION_ENERGY, .accumulates = true},
    [QUANTITY_ADDED] = {"added", OF_WORLD, DIMENSION_ENERGY, .accumulates = true},
    [QUANTITY_DRIFT] = {"drift", OF_WORLD, DIMENSION_ENERGY, .accumulates = true},
    [QUANTITY_BALL_HITS] = {"ball_hits", OF_WORLD, DIMENSION_HITS, .accumulates = true},
    [QUANTITY_WALL_HITS] = {"wall_hits", OF_WORLD, DIMENSION_HITS, .accumulates = true},
    [QUANTITY_OVERLAP] = {"overlap", OF_WORLD, .dimension = DIMENSION_OVERLAP},
    [QUANTITY_TEMPERATURE] = {"temperature", OF_WORLD | OF_PROBE, .dimension = DIMENSION_HEAT},
    [QUANTITY_PRESSURE] = {"pressure", OF_WORLD, .dimension = DIMENSION_PRESSURE},
    [QUANTITY_PRESSURE_ERROR] = {"pressure_error", OF_WORLD, .dimension = DIMENSION_PRESSURE},
    [QUANTITY_AREA] = {"area", OF_WORLD, .dimension = DIMENSION_AREA},
    [QUANTITY_POCKETED] = {"pocketed", OF_WORLD, DIMENSION_BALLS, .accumulates = true},
    [QUANTITY_ROTATIONAL] = {"rotational", OF_WORLD, .dimension = DIMENSION_ENERGY},
    [QUANTITY_ANGULAR_MOMENTUM] = {"angular_momentum", OF_WORLD,
                                   .dimension = DIMENSION_ANGULAR_MOMENTUM},
    [QUANTITY_STOPPED] = {"stopped", OF_WORLD, .dimension = DIMENSION_FLAG},
    [QUANTITY_MISFIT] = {"misfit", OF_WORLD, .dimension = DIMENSION_LENGTH},
    [QUANTITY_REST] = {"rest", 0, .dimension = DIMENSION_FLAG},
    [QUANTITY_X] = {"x", OF_BALL, .dimension = DIMENSION_LENGTH},
    [QUANTITY_Y] = {"y", OF_BALL, .dimension = DIMENSION_LENGTH},
    [QUANTITY_VX] = {"vx", OF_BALL, .dimension = DIMENSION_VELOCITY},
    [QUANTITY_VY] = {"vy", OF_BALL, .dimension = DIMENSION_VELOCITY},
    [QUANTITY_SPEED] = {"speed", OF_BALL, .dimension = DIMENSION_VELOCITY},
    [QUANTITY_SPIN] = {"spin", OF_BALL, .dimension = DIMENSION_SPIN},
    [QUANTITY_RADIUS] = {"radius", OF_BALL, .dimension = DIMENSION_LENGTH},
    [QUANTITY_AX] = {"ax", OF_BALL, .dimension = DIMENSION_ACCELERATION},
    [QUANTITY_AY] = {"ay", OF_BALL, .dimension = DIMENSION_ACCELERATION},
    [QUANTITY_TENSION] = {"tension", OF_LINK, .dimension = DIMENSION_FORCE},
    [QUANTITY_SPAN] = {"span", OF_LINK, .dimension = DIMENSION_LENGTH},
    [QUANTITY_ANGLE] = {"angle", OF_LINK, .dimension = DIMENSION_ANGLE},
    [QUANTITY_AT] = {"at", OF_SIDE, .dimension = DIMENSION_LENGTH},
    [QUANTITY_HITS] = {"hits", OF_BALL | OF_OBSTACLE | OF_SIDE, DIMENSION_HITS,
                       .accumulates = true},
    [QUANTITY_FX] = {"fx", OF_OBSTACLE | OF_SIDE, .dimension = DIMENSION_FORCE},
    [QUANTITY_FY] = {"fy", OF_OBSTACLE | OF_SIDE, .dimension = DIMENSION_FORCE},
    [QUANTITY_FORCE] = {"force", OF_OBSTACLE | OF_SIDE, .dimension = DIMENSION_FORCE},
    [QUANTITY_JX] = {"jx", OF_OBSTACLE | OF_SIDE, DIMENSION_IMPULSE, .accumulates = true},
    [QUANTITY_JY] = {"jy", OF_OBSTACLE | OF_SIDE, DIMENSION_IMPULSE, .accumulates = true},
    [QUANTITY_WORK] = {"work", OF_SIDE, DIMENSION_ENERGY, .accumulates = true},
    [QUANTITY_HEAT] = {"heat", OF_SIDE, DIMENSION_ENERGY, .accumulates = true},
};

const char *const suffix_names[] = {"min", "max", "mean", "rate", "period", NULL};

bool quantity_is_in_summary(QuantityId id, const World *world)
{
    switch (id) {
    case QUANTITY_AREA:
        return gauge_has_sides(&world->apparatus);
    case QUANTITY_POCKETED:
        return world->apparatus.lists[THING_POCKET].count > 0;
    case QUANTITY_ROTATIONAL:
    case QUANTITY_ANGULAR_MOMENTUM:
        return world->spins || world_has_friction(world);
    default:
        return id < QUANTITY_STOPPED;
    }
}

static unsigned owner_of(SectionKind kind)
{
    static const unsigned owners[SECTION_NONE] = {
        [SECTION_WORLD] = OF_WORLD,   [SECTION_BALL] = OF_BALL,   [SECTION_LINK] = OF_LINK,
        [SECTION_POCKET] = OF_POCKET, [SECTION_PROBE] = OF_PROBE,
    };
    return section_is_side(kind)                    ? OF_SIDE
           : thing_is_obstacle(section_thing(kind)) ? OF_OBSTACLE
                                                    : owners[kind];
}

static bool find(const char *name, SectionKind kind, QuantityId *id)
{
    for (*id = QUANTITY_TIME; *id < QUANTITY_COUNT; ++*id)
        if (quantity_kinds[*id].owners & owner_of(kind) &&
            strcasecmp(name, quantity_kinds[*id].name) == 0)
            return true;
    return false;
}

bool quantity_find(const char *name, SectionKind kind, QuantityId *id, Error *error)
{
    if (find(name, kind, id))
        return true;
    char list[512] = "";
    const char *nearest = "";
    int fewest = INT_MAX;
    for (const QuantityKind *row = quantity_kinds; row < quantity_kinds + QUANTITY_COUNT; row++) {
        if (!(row->owners & owner_of(kind)))
            continue;
        text_append(list, sizeof list, *list ? ", " : "");
        text_append(list, sizeof list, row->name);
        if (text_slips(name, row->name) < fewest) {
            fewest = text_slips(name, row->name);
            nearest = row->name;
        }
    }
    const char *owner = section_is_side(kind) ? "side" : schema[kind].name;
    const char *article = kind == SECTION_WORLD ? "the" : strchr("ae", *owner) ? "an" : "a";
    if (!*list)
        return error_set(error, "%s %s has no quantities", article, owner);
    const bool near = fewest <= MOST_SLIPS;
    return error_set(error, "unknown quantity '%.60s'; %s%s%s%s %s has %s%s", name,
                     near ? "did you mean " : "", near ? nearest : "", near ? "? " : "", article,
                     owner, list, kind == SECTION_WORLD ? "; a thing, such as ball1.vx" : "");
}

static bool parse_of_world(char *name, const World *world, Quantity *quantity, Error *error)
{
    if (find(name, SECTION_WORLD, &quantity->id))
        return quantity->id != QUANTITY_POCKETED || quantity_is_in_summary(quantity->id, world) ||
               error_set(error, "this world has no %s, as it has no pocket", name);
    for (SectionKind kind = SECTION_BALL; kind < SECTION_NONE; kind++)
        if (find(name, kind, &quantity->id))
            return error_set(error, "%s is not of the world as a whole; did you mean %s%s.%s?",
                             name, schema[kind].name, section_is_side(kind) ? "" : "1",
                             quantity_kinds[quantity->id].name);
    /* A summary calls those of a probe NAME_balls and NAME_temperature. */
    char *joint = strrchr(name, '_');
    if (joint && find(joint + 1, SECTION_PROBE, &quantity->id)) {
        *joint = '\0';
        return names_find(world, name, &quantity->subject, error) &&
               (quantity->subject.kind == SECTION_PROBE ||
                error_set(error, "%.60s is not a probe", name));
    }
    return quantity_find(name, SECTION_WORLD, &quantity->id, error);
}

bool quantity_check_instant(Quantity quantity, Error *error)
{
    return (quantity.id != QUANTITY_SOLVER && quantity.id != QUANTITY_PRESSURE_ERROR &&
            quantity.id != QUANTITY_STOPPED && quantity.id != QUANTITY_MISFIT) ||
           error_set(error, "%s takes no suffix, and cannot be in a condition",
                     quantity_kinds[quantity.id].name);
}

bool quantity_parse(const char *text, const World *world, Quantity *quantity, Error *error)
{
    char copy[LONGEST_TEXT + NUMBER_ROOM];
    snprintf(copy, sizeof copy, "%s", text);
    char *name = text_trim(copy);
    if (!*name)
        return error_set(error, "a name is empty; write them as in kinetic,ball1.vx");
    *quantity = quantity_of_world(QUANTITY_TIME);
    char *dot = strrchr(name, '.');
    const int suffix = dot ? text_find(dot + 1, suffix_names) : -1;
    if (suffix >= 0) {
        quantity->suffix = (Suffix)suffix;
        *dot = '\0';
        dot = strrchr(name, '.');
    }
    if (!dot)
        return parse_of_world(name, world, quantity, error) &&
               (suffix < 0 || quantity_check_instant(*quantity, error));
    *dot = '\0';
    if (names_find(world, name, &quantity->subject, error))
        return quantity_find(dot + 1, quantity->subject.kind, &quantity->id, error);
    QuantityId id;
    if (strchr(name, '.') || find(name, SECTION_WORLD, &id))
        error_set(error, "'%.60s' is no quantity: one may end in one of .min, .max, .mean, %s",
                  text, ".rate and .period");
    return false;
}

const Dimension *quantity_dimension(Quantity quantity)
{
    const Dimension *own = &dimensions[quantity_kinds[quantity.id].dimension];
    if (quantity.suffix == SUFFIX_RATE)
        return &dimensions[own->rate == DIMENSION_NUMBER ? DIMENSION_RATE : own->rate];
    return quantity.suffix == SUFFIX_PERIOD ? &dimensions[DIMENSION_TIME] : own;
}

NumberText quantity_text(Quantity quantity, double value, int digits)
{
    const bool counts = quantity_dimension(quantity)->whole && value == floor(value);
    NumberText text = number_exact(number_round(value, counts ? ALL_DIGITS : digits));
    if (quantity.id == QUANTITY_SOLVER && value == floor(value))
        snprintf(text.text, sizeof text.text, "%s", solver_names[(Solver)value]);
    return text;
}
