/* The one table of quantities, for reports, plots, conditions and the screen. */
#ifndef CAROM_MEASURE_QUANTITY_H
#define CAROM_MEASURE_QUANTITY_H

#include "measure/dimension.h"
#include "scene/names.h"

typedef enum {
    /* Scripts read these by position in a summary: add new ones only at the end. */
    QUANTITY_TIME,
    QUANTITY_BALLS,
    QUANTITY_MASS,
    QUANTITY_SOLVER,
    QUANTITY_KINETIC,
    QUANTITY_POTENTIAL,
    QUANTITY_ENERGY,
    QUANTITY_PX,
    QUANTITY_PY,
    QUANTITY_LOST,
    QUANTITY_ADDED,
    QUANTITY_DRIFT,
    QUANTITY_BALL_HITS,
    QUANTITY_WALL_HITS,
    QUANTITY_OVERLAP,
    QUANTITY_TEMPERATURE,
    QUANTITY_PRESSURE,
    QUANTITY_PRESSURE_ERROR,
    QUANTITY_AREA,
    QUANTITY_POCKETED,
    QUANTITY_ROTATIONAL,
    QUANTITY_ANGULAR_MOMENTUM,
    QUANTITY_STOPPED,
    QUANTITY_MISFIT,
    QUANTITY_REST, /* 1 or 0, for the condition of that name */
    /* Those of things alone. */
    QUANTITY_X,
    QUANTITY_Y,
    QUANTITY_VX,
    QUANTITY_VY,
    QUANTITY_SPEED,
    QUANTITY_SPIN,
    QUANTITY_RADIUS,
    QUANTITY_AX,
    QUANTITY_AY,
    QUANTITY_TENSION,
    QUANTITY_SPAN,
    QUANTITY_ANGLE,
    QUANTITY_AT,
    QUANTITY_HITS,
    QUANTITY_FX,
    QUANTITY_FY,
    QUANTITY_FORCE,
    QUANTITY_JX,
    QUANTITY_JY,
    QUANTITY_WORK,
    QUANTITY_HEAT,
    QUANTITY_COUNT,
} QuantityId;

typedef enum {
    OF_WORLD = 1 << 0,
    OF_BALL = 1 << 1,
    OF_LINK = 1 << 2,
    OF_OBSTACLE = 1 << 3,
    OF_SIDE = 1 << 4,
    OF_POCKET = 1 << 5,
    OF_PROBE = 1 << 6,
} Owner;

typedef struct {
    const char *name;
    unsigned owners; /* of Owner */
    DimensionId dimension;
    bool accumulates; /* from 0 at time 0 */
} QuantityKind;

extern const QuantityKind quantity_kinds[QUANTITY_COUNT];

typedef enum {
    SUFFIX_MIN,
    SUFFIX_MAX,
    SUFFIX_MEAN,
    SUFFIX_RATE,
    SUFFIX_PERIOD,
    SUFFIX_NONE,
} Suffix;

extern const char *const suffix_names[]; /* ends with NULL */

typedef struct {
    QuantityId id;
    Subject subject;
    Suffix suffix;
} Quantity;

static inline Quantity quantity_of_world(QuantityId id)
{
    return (Quantity){id, {SECTION_WORLD, 0}, SUFFIX_NONE};
}

/* Whether they are the same but for their suffixes. */
static inline bool quantity_same_base(Quantity a, Quantity b)
{
    return a.id == b.id && a.subject.kind == b.subject.kind && a.subject.id == b.subject.id;
}

/* Whether a summary of this world has it. */
bool quantity_is_in_summary(QuantityId id, const World *world);

/* Reads such as px, bob.x or link1.tension.max. A name that is unknown gets the nearest. */
bool quantity_parse(const char *text, const World *world, Quantity *quantity, Error *error);

/* Finds one of the quantities of this kind of thing, by the name that follows the dot. */
bool quantity_find(const char *name, SectionKind kind, QuantityId *id, Error *error);

const Dimension *quantity_dimension(Quantity quantity);

/* That it is a number with a value at each instant, as a suffix or a condition needs. */
bool quantity_check_instant(Quantity quantity, Error *error);

/* Counts are never rounded to `digits`, and the solver is a word. */
NumberText quantity_text(Quantity quantity, double value, int digits);

#endif
