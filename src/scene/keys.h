/* Every key of a scene: its name, where it may stand, its unit, its range and its default. */
#ifndef CAROM_SCENE_KEYS_H
#define CAROM_SCENE_KEYS_H

#include "base/error.h"

#include <stddef.h>

enum { SCENE_FORMAT = 1, LONGEST_TEXT = 1000 };

/* Products of four such magnitudes still fit a double with room to spare. */
#define LARGEST_MAGNITUDE 1e40
#define SMALLEST_MAGNITUDE 1e-40

typedef enum {
    KEY_FORMAT,
    KEY_TITLE,
    KEY_ABOUT,
    KEY_WIDTH,
    KEY_HEIGHT,
    KEY_BOUNDARY,
    KEY_RESTITUTION,
    KEY_WALL_RESTITUTION,
    KEY_GRAVITY,
    KEY_FLOOR_FRICTION,
    KEY_TIMESCALE,
    KEY_SOLVER,
    KEY_SEED,
    KEY_OVERLAP,
    /* From here to KEY_NAME: all there is to know of a ball, in the order that it is written. */
    KEY_ID,
    KEY_X,
    KEY_Y,
    KEY_VX,
    KEY_VY,
    KEY_RADIUS,
    KEY_MASS,
    KEY_COLOR,
    KEY_NAME,
    KEY_SPEED,
    KEY_ANGLE,
    KEY_DENSITY,
    KEY_COUNT,
    KEY_TEMPERATURE,
    KEY_PACKING,
    KEY_LEFT,
    KEY_RIGHT,
    KEY_BOTTOM,
    KEY_TOP,
    KEY_NONE,
} KeyId;

typedef enum { SECTION_WORLD = 1, SECTION_BALL = 2, SECTION_FILL = 4 } SectionKind;
typedef enum { TYPE_REAL, TYPE_WHOLE, TYPE_CHOICE, TYPE_COLOR, TYPE_TEXT } ValueType;
typedef enum { UNIT_NONE, UNIT_LENGTH, UNIT_SPEED, UNIT_MASS, UNIT_DENSITY, UNIT_ANGLE } Unit;
typedef enum { OVERLAP_SEPARATE, OVERLAP_KEEP } OverlapPolicy;

/* Ways to say the same thing, which exclude each other. */
typedef enum { WAY_ONLY, WAY_COMPONENTS, WAY_POLAR, WAY_THERMAL, WAY_MASS, WAY_DENSITY } Way;

typedef struct {
    const char *name;
    unsigned sections; /* of SectionKind */
    ValueType type;
    double least, most;
    double preset; /* the default, where that is a constant */
    Unit unit;
    Way way;
    const char *const *choices;
    size_t field; /* of a real number: 1 + its offset in Rules or Ball, or 0 if it has none */
} Key;

extern const Key keys[KEY_NONE];

const char *section_name(SectionKind kind);

/* In any letter case; KEY_NONE if there is no such key. */
KeyId key_find(const char *name);

/* Finds a key that may stand in this section. The error suggests the nearest. */
bool key_look_up(const char *name, SectionKind section, KeyId *key, Error *error);

/* The key of this section that is the fewest slips from `name`. */
KeyId key_nearest(const char *name, SectionKind section, int *slips);

bool keys_compete(KeyId a, KeyId b);

#endif
