#include "scene/schema.h"

#include "base/scalar.h"

#include <assert.h>

#define MEMBER(Struct, member)                                                                     \
    {                                                                                              \
        offsetof(Struct, member), sizeof(((Struct *)0)->member)                                    \
    }
#define IN_RULES(member) .stored = MEMBER(Rules, member)
#define IN_BALL(member) .stored = MEMBER(BallRecord, member)

#define REAL(from, to) .type = TYPE_REAL, .least = (from), .most = (to)
#define WHOLE(from, to) .type = TYPE_WHOLE, .least = (from), .most = (to)
#define CHOICE(names) .type = TYPE_CHOICE, .choices = (names)
#define SIGNED REAL(-LARGEST_MAGNITUDE, LARGEST_MAGNITUDE)
#define POSITIVE REAL(SMALLEST_MAGNITUDE, LARGEST_MAGNITUDE)
#define NOT_NEGATIVE REAL(0, LARGEST_MAGNITUDE)
#define FRACTION REAL(0, 1)

enum { IS_STATE = IS_SAVED | IS_COLUMN };

static const char *const overlap_names[] = {"separate", "keep", NULL};

/* clang-format off */

/* Groups of keys that several sections share. */

#define BODY_KEYS \
    {"vx", KEY_VX, IS_STATE | IS_RANGED | IS_DERIVABLE, SIGNED, .unit = UNIT_SPEED, \
     .gives = GIVES_VELOCITY, IN_BALL(ball.velocity.x)}, \
    {"vy", KEY_VY, IS_STATE | IS_RANGED | IS_DERIVABLE, SIGNED, .unit = UNIT_SPEED, \
     .gives = GIVES_VELOCITY, IN_BALL(ball.velocity.y)}, \
    {"radius", KEY_RADIUS, IS_STATE | IS_RANGED | IS_DERIVABLE, POSITIVE, .unit = UNIT_LENGTH, \
     .preset = 0.5, IN_BALL(ball.radius)}, \
    {"mass", KEY_MASS, IS_STATE | IS_RANGED | IS_DERIVABLE, POSITIVE, .unit = UNIT_MASS, \
     .preset = 1, .gives = GIVES_MASS, IN_BALL(ball.mass)}, \
    {"color", KEY_COLOR, IS_STATE, TYPE_COLOR, .alias = "colour", IN_BALL(tag.color)}

#define INDIRECT_BODY_KEYS \
    {"speed", KEY_SPEED, IS_RANGED, NOT_NEGATIVE, .unit = UNIT_SPEED, \
     .gives = GIVES_VELOCITY, .way = WAY_POLAR}, \
    {"angle", KEY_ANGLE, IS_RANGED, SIGNED, .unit = UNIT_ANGLE, \
     .gives = GIVES_VELOCITY, .way = WAY_POLAR}, \
    {"density", KEY_DENSITY, IS_RANGED, POSITIVE, .unit = UNIT_DENSITY, \
     .gives = GIVES_MASS, .way = WAY_DENSITY}

/* The keys of each section. */

static const Key world_keys[] = {
    {"format", KEY_FORMAT, IS_SAVED, WHOLE(1, LARGEST_MAGNITUDE), .preset = SCENE_FORMAT},
    {"title", KEY_TITLE, IS_SAVED, .type = TYPE_TEXT},
    {"about", KEY_ABOUT, IS_SAVED, .type = TYPE_TEXT},
    {"width", KEY_WIDTH, IS_SAVED, POSITIVE, .unit = UNIT_LENGTH, .preset = 16, IN_RULES(size.x)},
    {"height", KEY_HEIGHT, IS_SAVED, POSITIVE, .unit = UNIT_LENGTH, .preset = 9, IN_RULES(size.y)},
    {"boundary", KEY_BOUNDARY, IS_SAVED, CHOICE(boundary_names), IN_RULES(boundary)},
    {"restitution", KEY_RESTITUTION, IS_SAVED, FRACTION, .preset = 1, IN_RULES(restitution)},
    {"wall_restitution", KEY_WALL_RESTITUTION, IS_SAVED, FRACTION, IN_RULES(wall_restitution),
     .unset = MEMBER(Rules, walls_follow)},
    {"gravity", KEY_GRAVITY, IS_SAVED, NOT_NEGATIVE, .unit = UNIT_ACCELERATION, IN_RULES(gravity)},
    {"floor_friction", KEY_NONE, IS_SAVED, NOT_NEGATIVE, IN_RULES(floor_friction)},
    {"timescale", KEY_TIMESCALE, IS_SAVED, POSITIVE, .preset = 1, IN_RULES(timescale)},
    {"solver", KEY_SOLVER, IS_SAVED, CHOICE(solver_names), IN_RULES(solver)},
    {"seed", KEY_SEED, IS_SAVED, WHOLE(0, 0x1p53 - 1), .preset = 1},
    {"overlap", KEY_OVERLAP, IS_SAVED, CHOICE(overlap_names)},
};

static const Key ball_keys[] = {
    {"id", KEY_ID, IS_STATE, WHOLE(1, HIGHEST_ID), IN_BALL(tag.id)},
    {"x", KEY_X, IS_STATE | IS_RANGED, SIGNED, .unit = UNIT_LENGTH, IN_BALL(ball.position.x)},
    {"y", KEY_Y, IS_STATE | IS_RANGED, SIGNED, .unit = UNIT_LENGTH, IN_BALL(ball.position.y)},
    BODY_KEYS,
    {"name", KEY_NONE, IS_STATE, TYPE_TEXT, IN_BALL(tag.name)},
    INDIRECT_BODY_KEYS,
};

static const Key fill_keys[] = {
    BODY_KEYS,
    INDIRECT_BODY_KEYS,
    {"count", KEY_COUNT, WHOLE(0, MOST_BALLS)},
    {"temperature", KEY_TEMPERATURE, IS_RANGED, NOT_NEGATIVE, .unit = UNIT_ENERGY,
     .gives = GIVES_VELOCITY, .way = WAY_THERMAL},
    {"packing", KEY_PACKING, IS_RANGED, REAL(SMALLEST_MAGNITUDE, 1)},
    {"left", KEY_LEFT, IS_RANGED, SIGNED, .unit = UNIT_LENGTH},
    {"right", KEY_RIGHT, IS_RANGED, SIGNED, .unit = UNIT_LENGTH},
    {"bottom", KEY_BOTTOM, IS_RANGED, SIGNED, .unit = UNIT_LENGTH},
    {"top", KEY_TOP, IS_RANGED, SIGNED, .unit = UNIT_LENGTH},
};

/* clang-format on */

static const char *const ball_form[] = {"mass", "radius", "x",    "y", "vx",
                                        "vy",   "color",  "name", NULL};

static bool get_rules(const World *world, uint32_t index, Record *record)
{
    record->rules = world->rules;
    return index == 0;
}

static bool get_ball(const World *world, uint32_t index, Record *record)
{
    if (index >= world->count)
        return false;
    record->ball = world_get(world, index);
    return true;
}

#define KEYS(table) .keys = (table), .key_count = COUNT_OF(table)

const Section schema[SECTION_NONE] = {
    [SECTION_WORLD] = {"world", KEYS(world_keys), .most = 1, .collective = true, .get = get_rules},
    [SECTION_BALL] = {"ball", KEYS(ball_keys), .most = MOST_BALLS, .get = get_ball,
                      .form = ball_form},
    [SECTION_FILL] = {"fill", KEYS(fill_keys), .most = MOST_FILLS, .collective = true},
};

const Key *schema_find_key(SectionKind kind, KeyId id)
{
    assert(kind < SECTION_NONE && id != KEY_NONE);
    for (size_t i = 0; i < schema[kind].key_count; i++)
        if (schema[kind].keys[i].id == id)
            return &schema[kind].keys[i];
    return NULL;
}

const Key *schema_key(SectionKind kind, KeyId id)
{
    const Key *key = schema_find_key(kind, id);
    assert(key);
    return key;
}
