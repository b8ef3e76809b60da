/* What the schema says of one key. */
#ifndef CAROM_SCENE_KEYS_H
#define CAROM_SCENE_KEYS_H

#include "scene/unit.h"

#include <stdbool.h>
#include <stddef.h>

typedef enum { FORMAT_1 = 1, FORMAT_2, FORMAT_3, NEWEST_FORMAT = FORMAT_3 } SceneFormat;

enum { LONGEST_TEXT = 1000, MOST_POINTS_A_WALL = 1000 };

/* Products of four such magnitudes still fit a double with room to spare. */
#define LARGEST_MAGNITUDE 1e40
#define SMALLEST_MAGNITUDE 1e-40

/* How code asks a section for one of its keys. Sections may share an id, each with its own limits
 * and default, and a key that no code asks for needs none. The order means nothing. */
typedef enum {
    KEY_NONE,
    KEY_A,
    KEY_ABOUT,
    KEY_AMPLITUDE,
    KEY_ANGLE,
    KEY_AT,
    KEY_ATTRACTION,
    KEY_B,
    KEY_BOTTOM,
    KEY_BOUNDARY,
    KEY_BURST,
    KEY_COLOR,
    KEY_COUNT,
    KEY_DECELERATION,
    KEY_DENSITY,
    KEY_ENERGY,
    KEY_FORMAT,
    KEY_FREQUENCY,
    KEY_FRICTION,
    KEY_GRAVITY,
    KEY_HEIGHT,
    KEY_ID,
    KEY_INERTIA,
    KEY_LEFT,
    KEY_LENGTH,
    KEY_LINEAR_DRAG,
    KEY_MASS,
    KEY_NAME,
    KEY_NEXT_ID,
    KEY_OVER,
    KEY_OVERLAP,
    KEY_PACKING,
    KEY_POINTS,
    KEY_PUSH,
    KEY_QUADRATIC_DRAG,
    KEY_RADIUS,
    KEY_RANDOM_OFFSET,
    KEY_RATE,
    KEY_REMOVE,
    KEY_RESTITUTION,
    KEY_RIGHT,
    KEY_ROWS,
    KEY_SEED,
    KEY_SET,
    KEY_SHOW,
    KEY_SOLVER,
    KEY_SPACING,
    KEY_SPEED,
    KEY_SPIN,
    KEY_START,
    KEY_STICK,
    KEY_STIFFNESS,
    KEY_TEMPERATURE,
    KEY_TIME,
    KEY_TIMESCALE,
    KEY_TITLE,
    KEY_TO,
    KEY_TOP,
    KEY_VX,
    KEY_VY,
    KEY_WALL_RESTITUTION,
    KEY_WHEN,
    KEY_WIDTH,
    KEY_X,
    KEY_Y,
} KeyId;

typedef enum {
    TYPE_REAL,       /* stored as a double, or in a source as a Range */
    TYPE_WHOLE,      /* as a uint32_t, or as a double if it may be UNSET */
    TYPE_CHOICE,     /* as an enum */
    TYPE_COLOR,      /* as a Color */
    TYPE_TEXT,       /* as a const char *, never NULL */
    TYPE_POINTS,     /* as a Polyline */
    TYPE_THING,      /* as a Thing */
    TYPE_PAIR,       /* as a BallPair */
    TYPE_ASSIGNMENT, /* as an Assignment */
} ValueType;

typedef enum { OVERLAP_SEPARATE, OVERLAP_KEEP } OverlapPolicy;

typedef enum {
    IS_SAVED = 1 << 0,     /* written to a scene file */
    IS_COLUMN = 1 << 1,    /* written to a ball table */
    IS_RANGED = 1 << 2,    /* may be a range, to draw from */
    IS_DERIVABLE = 1 << 3, /* other keys may give it, so the result is checked too */
    IS_RARE = 1 << 4,      /* not written while it has its default */
    IS_NEEDED = 1 << 5,    /* its section is refused without it */
    IS_FORMAT_3 = 1 << 6,  /* rare, and with any other value than its default needs format 3 */
} KeyFlag;

/* Keys that give the same thing in different ways exclude each other. */
typedef enum {
    GIVES_ITSELF,
    GIVES_VELOCITY,
    GIVES_MASS,
    GIVES_TRAVEL,
    GIVES_SHAPE,
    GIVES_DEED,
    GIVES_OCCASION,
    GIVES_END
} Gives;
typedef enum {
    WAY_DIRECT,
    WAY_POLAR,
    WAY_THERMAL,
    WAY_DENSITY,
    WAY_SHAKING,
    WAY_FREE,
    WAY_CIRCLE,
    WAY_REMOVING,
    WAY_BURSTING,
    WAY_WAITING,
    WAY_PIVOT
} Way;

/* A word that may be written for a number. For one beyond the key's limits, it must be. */
typedef struct {
    const char *word;
    double number;
} NamedNumber;

/* A member of a section's record. */
typedef struct {
    size_t offset;
    size_t size; /* 0 if there is no such member */
} Member;

typedef struct {
    const char *name;
    KeyId id;
    unsigned flags; /* of KeyFlag */
    ValueType type;
    Unit unit;
    double least, most;
    double preset; /* the default, where that is a constant; infinite or NO_COLOR for none */
    const char *const *choices;
    const NamedNumber *named;                /* ends with a NULL word */
    const char *alias;                       /* another spelling */
    bool (*value_is_format_3)(double value); /* for an older key that has gained values */
    Gives gives;
    Way way;
    Member stored; /* where its value goes */
    Member unset;  /* a bool that is true until the key is given, for a default that varies */
} Key;

static inline bool key_is_numeric(const Key *key)
{
    return key->type == TYPE_REAL || key->type == TYPE_WHOLE;
}

static inline bool key_is_stored(const Key *key)
{
    return key->stored.size > 0;
}

static inline bool keys_compete(const Key *a, const Key *b)
{
    return a->gives != GIVES_ITSELF && a->gives == b->gives && a->way != b->way;
}

#endif
