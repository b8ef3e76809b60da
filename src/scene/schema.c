#include "scene/schema.h"

#include "base/scalar.h"

#include <assert.h>
#include <stdio.h>

#define MEMBER(Struct, member)                                                                     \
    {                                                                                              \
        offsetof(Struct, member), sizeof(((Struct *)0)->member)                                    \
    }
#define IN_RULES(member) .stored = MEMBER(Rules, member)
#define IN_BALL(member) .stored = MEMBER(BallRecord, member)
#define IN_SIDE(member) .stored = MEMBER(BoxSide, member)
#define IN_PART(member) .stored = MEMBER(Part, member)
#define IN_CONTACT(member) .stored = MEMBER(SavedContact, member)

/* A ball's key is stored in the ball, or as a range in a source's recipe. */
#define OF_BALL(member, range) IN_BALL(member)
#define OF_SOURCE(member, range) IN_PART(source.recipe.range)
#define BALL_ALONE(range) .stored.size = 0
#define SOURCE_ALONE(range) IN_PART(source.recipe.range)

#define REAL(from, to) .type = TYPE_REAL, .least = (from), .most = (to)
#define WHOLE(from, to) .type = TYPE_WHOLE, .least = (from), .most = (to)
#define CHOICE(names) .type = TYPE_CHOICE, .choices = (names)
#define SIGNED REAL(-LARGEST_MAGNITUDE, LARGEST_MAGNITUDE)
#define POSITIVE REAL(SMALLEST_MAGNITUDE, LARGEST_MAGNITUDE)
#define NOT_NEGATIVE REAL(0, LARGEST_MAGNITUDE)
#define FRACTION REAL(0, 1)

enum { IS_STATE = IS_SAVED | IS_COLUMN };

static const char *const overlap_names[] = {"separate", "keep", NULL};

static const NamedNumber shapes[] = {
    {"disk", DISK_INERTIA}, {"sphere", 0.4}, {"ring", 1}, {"block", BLOCK_INERTIA}, {0}};

static bool is_block(double inertia)
{
    return inertia == BLOCK_INERTIA;
}

static bool is_channel(double boundary)
{
    return boundary == BOUNDARY_CHANNEL;
}

static bool is_negative(double value)
{
    return value < 0;
}

static const char *const stick_names[] = {"no", "yes", NULL};
static const char *const link_names[] = {"string", "rod", "spring", NULL};

/* clang-format off */

/* Groups of keys that several sections share. */

#define PLACE_KEYS(OF) \
    {"x", KEY_X, IS_STATE | IS_RANGED, SIGNED, .unit = UNIT_LENGTH, OF(ball.position.x, x)}, \
    {"y", KEY_Y, IS_STATE | IS_RANGED, SIGNED, .unit = UNIT_LENGTH, OF(ball.position.y, y)}

#define BODY_KEYS(OF) \
    {"vx", KEY_VX, IS_STATE | IS_RANGED | IS_DERIVABLE, SIGNED, .unit = UNIT_SPEED, \
     .gives = GIVES_VELOCITY, OF(ball.velocity.x, vx)}, \
    {"vy", KEY_VY, IS_STATE | IS_RANGED | IS_DERIVABLE, SIGNED, .unit = UNIT_SPEED, \
     .gives = GIVES_VELOCITY, OF(ball.velocity.y, vy)}, \
    {"radius", KEY_RADIUS, IS_STATE | IS_RANGED | IS_DERIVABLE, POSITIVE, .unit = UNIT_LENGTH, \
     .preset = 0.5, OF(ball.radius, radius)}, \
    {"mass", KEY_MASS, IS_STATE | IS_RANGED | IS_DERIVABLE, POSITIVE, .unit = UNIT_MASS, \
     .preset = 1, .gives = GIVES_MASS, OF(ball.mass, mass)}

#define BALL_COLOR_KEY \
    {"color", KEY_COLOR, IS_STATE, TYPE_COLOR, .alias = "colour", IN_BALL(tag.color)}

#define INDIRECT_BODY_KEYS(ALONE) \
    {"speed", KEY_SPEED, IS_SAVED | IS_RANGED, NOT_NEGATIVE, .unit = UNIT_SPEED, \
     .gives = GIVES_VELOCITY, .way = WAY_POLAR, ALONE(speed)}, \
    {"angle", KEY_ANGLE, IS_SAVED | IS_RANGED, SIGNED, .unit = UNIT_ANGLE, \
     .gives = GIVES_VELOCITY, .way = WAY_POLAR, ALONE(angle)}, \
    {"density", KEY_DENSITY, IS_SAVED | IS_RANGED, POSITIVE, .unit = UNIT_DENSITY, \
     .gives = GIVES_MASS, .way = WAY_DENSITY, ALONE(density)}

#define SURFACE_KEYS(OF, flags) \
    {"restitution", KEY_RESTITUTION, (flags), FRACTION, .preset = UNSET, \
     OF(surface.restitution, restitution)}, \
    {"friction", KEY_FRICTION, (flags), NOT_NEGATIVE, .preset = UNSET, \
     OF(surface.friction, friction)}

#define DRAG_KEYS(OF, flags, plain) \
    {"linear_drag", KEY_LINEAR_DRAG, (flags) | IS_FORMAT_3, NOT_NEGATIVE, \
     .unit = UNIT_LINEAR_DRAG, .preset = (plain), OF(drag.linear, linear_drag)}, \
    {"quadratic_drag", KEY_QUADRATIC_DRAG, (flags) | IS_FORMAT_3, NOT_NEGATIVE, \
     .unit = UNIT_QUADRATIC_DRAG, .preset = (plain), OF(drag.quadratic, quadratic_drag)}

#define SPIN_AND_SURFACE_KEYS(OF) \
    {"spin", KEY_SPIN, IS_STATE | IS_RANGED | IS_RARE, SIGNED, .unit = UNIT_ANGULAR_SPEED, \
     OF(spin.rate, spin)}, \
    {"inertia", KEY_INERTIA, IS_STATE | IS_RANGED | IS_RARE, POSITIVE, .preset = DISK_INERTIA, \
     .named = shapes, .value_is_format_3 = is_block, OF(spin.inertia, inertia)}, \
    SURFACE_KEYS(OF, IS_STATE | IS_RANGED | IS_RARE), \
    DRAG_KEYS(OF, IS_STATE | IS_RANGED, UNSET)
#define OF_WORLD(member, range) IN_RULES(member)
#define OF_SIDE(member, range) IN_SIDE(member)
#define OF_OBSTACLE(member, range) IN_PART(obstacle.member)

#define PART_KEYS \
    {"id", KEY_ID, IS_SAVED, WHOLE(1, HIGHEST_ID), IN_PART(tag.id)}, \
    {"name", KEY_NAME, IS_SAVED, TYPE_TEXT, IN_PART(tag.name)}

#define PART_COLOR_KEY \
    {"color", KEY_COLOR, IS_SAVED, TYPE_COLOR, .preset = NO_COLOR, .alias = "colour", \
     IN_PART(tag.color)}

#define OBSTACLE_KEYS PART_KEYS, PART_COLOR_KEY, SURFACE_KEYS(OF_OBSTACLE, IS_SAVED)

#define CENTRE_KEYS \
    {"x", KEY_X, IS_SAVED, SIGNED, .unit = UNIT_LENGTH, IN_PART(obstacle.centre.x)}, \
    {"y", KEY_Y, IS_SAVED, SIGNED, .unit = UNIT_LENGTH, IN_PART(obstacle.centre.y)}

#define THICKNESS_KEY \
    {"thickness", KEY_NONE, IS_SAVED | IS_RARE, NOT_NEGATIVE, .unit = UNIT_LENGTH, \
     IN_PART(obstacle.thickness)}

#define EDGE_KEY(name, id, far, member) \
    {name, id, IS_SAVED, SIGNED, .unit = UNIT_LENGTH, .preset = (far), .gives = GIVES_SHAPE, \
     IN_PART(region.bounds.member)}

#define RECTANGLE_KEYS \
    EDGE_KEY("left", KEY_LEFT, -HUGE_VAL, low.x), \
    EDGE_KEY("right", KEY_RIGHT, HUGE_VAL, high.x), \
    EDGE_KEY("bottom", KEY_BOTTOM, -HUGE_VAL, low.y), \
    EDGE_KEY("top", KEY_TOP, HUGE_VAL, high.y)

#define CIRCLE_KEY(name, id, limits, member) \
    {name, id, IS_SAVED, limits, .unit = UNIT_LENGTH, .preset = UNSET, .gives = GIVES_SHAPE, \
     .way = WAY_CIRCLE, IN_PART(region.member)}

/* The keys of each section. */

static const Key world_keys[] = {
    {"format", KEY_FORMAT, IS_SAVED, WHOLE(1, LARGEST_MAGNITUDE), .preset = FORMAT_1},
    {"title", KEY_TITLE, IS_SAVED, .type = TYPE_TEXT},
    {"about", KEY_ABOUT, IS_SAVED, .type = TYPE_TEXT},
    {"show", KEY_SHOW, IS_SAVED | IS_FORMAT_3, .type = TYPE_TEXT},
    {"width", KEY_WIDTH, IS_SAVED, POSITIVE, .unit = UNIT_LENGTH, .preset = 16, IN_RULES(size.x)},
    {"height", KEY_HEIGHT, IS_SAVED, POSITIVE, .unit = UNIT_LENGTH, .preset = 9, IN_RULES(size.y)},
    {"boundary", KEY_BOUNDARY, IS_SAVED, CHOICE(boundary_names), .value_is_format_3 = is_channel,
     IN_RULES(boundary)},
    {"restitution", KEY_RESTITUTION, IS_SAVED, FRACTION, .preset = 1, IN_RULES(restitution)},
    {"wall_restitution", KEY_WALL_RESTITUTION, IS_SAVED, FRACTION, IN_RULES(wall_restitution),
     .unset = MEMBER(Rules, walls_follow)},
    {"gravity", KEY_GRAVITY, IS_SAVED, NOT_NEGATIVE, .unit = UNIT_ACCELERATION, IN_RULES(gravity)},
    {"tilt", KEY_NONE, IS_SAVED | IS_FORMAT_3, SIGNED, .unit = UNIT_ANGLE, IN_RULES(tilt)},
    DRAG_KEYS(OF_WORLD, IS_SAVED, 0),
    {"floor_friction", KEY_NONE, IS_SAVED, NOT_NEGATIVE, IN_RULES(floor_friction)},
    {"friction", KEY_FRICTION, IS_SAVED | IS_RARE, NOT_NEGATIVE, IN_RULES(friction)},
    {"spin_restitution", KEY_NONE, IS_SAVED | IS_RARE, REAL(-1, 1), .value_is_format_3 = is_negative,
     IN_RULES(spin_restitution)},
    {"rolling_friction", KEY_NONE, IS_SAVED | IS_RARE, NOT_NEGATIVE, IN_RULES(rolling_friction)},
    {"deceleration", KEY_DECELERATION, IS_SAVED | IS_RARE, NOT_NEGATIVE,
     .unit = UNIT_ACCELERATION, IN_RULES(deceleration)},
    {"stick", KEY_STICK, IS_SAVED | IS_RARE, CHOICE(stick_names), IN_RULES(stick)},
    {"timescale", KEY_TIMESCALE, IS_SAVED, POSITIVE, .preset = 1, IN_RULES(timescale)},
    {"solver", KEY_SOLVER, IS_SAVED, CHOICE(solver_names), IN_RULES(solver)},
    {"seed", KEY_SEED, IS_SAVED, WHOLE(0, 0x1p53 - 1), .preset = 1},
    {"overlap", KEY_OVERLAP, IS_SAVED, CHOICE(overlap_names)},
    {"next_id", KEY_NEXT_ID, IS_SAVED, WHOLE(1, UINT32_MAX), .preset = 1},
    {"random_offset", KEY_RANDOM_OFFSET, IS_SAVED, .type = TYPE_TEXT},
};

static const Key ball_keys[] = {
    {"id", KEY_ID, IS_STATE, WHOLE(1, HIGHEST_ID), IN_BALL(tag.id)},
    PLACE_KEYS(OF_BALL),
    BODY_KEYS(OF_BALL),
    BALL_COLOR_KEY,
    {"name", KEY_NAME, IS_STATE, TYPE_TEXT, IN_BALL(tag.name)},
    INDIRECT_BODY_KEYS(BALL_ALONE),
    SPIN_AND_SURFACE_KEYS(OF_BALL),
};

static const Key fill_keys[] = {
    {"id", KEY_ID, WHOLE(1, HIGHEST_ID)},
    BODY_KEYS(OF_BALL),
    BALL_COLOR_KEY,
    INDIRECT_BODY_KEYS(BALL_ALONE),
    SPIN_AND_SURFACE_KEYS(OF_BALL),
    {"count", KEY_COUNT, WHOLE(0, MOST_BALLS)},
    {"temperature", KEY_TEMPERATURE, IS_RANGED, NOT_NEGATIVE, .unit = UNIT_ENERGY,
     .gives = GIVES_VELOCITY, .way = WAY_THERMAL},
    {"packing", KEY_PACKING, IS_RANGED, REAL(SMALLEST_MAGNITUDE, 1)},
    {"left", KEY_LEFT, IS_RANGED, SIGNED, .unit = UNIT_LENGTH},
    {"right", KEY_RIGHT, IS_RANGED, SIGNED, .unit = UNIT_LENGTH},
    {"bottom", KEY_BOTTOM, IS_RANGED, SIGNED, .unit = UNIT_LENGTH},
    {"top", KEY_TOP, IS_RANGED, SIGNED, .unit = UNIT_LENGTH},
};

static const Key contact_keys[] = {
    {"ball", KEY_NONE, IS_SAVED, WHOLE(1, HIGHEST_ID), IN_CONTACT(a)},
    {"other", KEY_NONE, IS_SAVED | IS_RARE, WHOLE(1, HIGHEST_ID), IN_CONTACT(b)},
    {"nx", KEY_NONE, IS_SAVED | IS_RARE, SIGNED, IN_CONTACT(normal.x)},
    {"ny", KEY_NONE, IS_SAVED | IS_RARE, SIGNED, IN_CONTACT(normal.y)},
    {"normal", KEY_NONE, IS_SAVED, NOT_NEGATIVE, .unit = UNIT_FORCE, IN_CONTACT(along)},
    {"tangent", KEY_NONE, IS_SAVED | IS_RARE, SIGNED, .unit = UNIT_FORCE, IN_CONTACT(tangent)},
    {"torque", KEY_NONE, IS_SAVED | IS_RARE, SIGNED, IN_CONTACT(torque)},
};

static const Key side_keys[] = {
    {"at", KEY_AT, IS_SAVED, NOT_NEGATIVE, .unit = UNIT_LENGTH, IN_SIDE(drive.at)},
    {"to", KEY_TO, IS_SAVED, NOT_NEGATIVE, .unit = UNIT_LENGTH, .preset = UNSET,
     .gives = GIVES_TRAVEL, IN_SIDE(drive.to)},
    {"speed", KEY_SPEED, IS_SAVED | IS_RARE, POSITIVE, .unit = UNIT_SPEED, .preset = 1,
     IN_SIDE(drive.speed)},
    {"amplitude", KEY_AMPLITUDE, IS_SAVED | IS_RARE, NOT_NEGATIVE, .unit = UNIT_LENGTH,
     .gives = GIVES_TRAVEL, .way = WAY_SHAKING, IN_SIDE(drive.amplitude)},
    {"frequency", KEY_FREQUENCY, IS_SAVED | IS_RARE, POSITIVE, .unit = UNIT_FREQUENCY, .preset = 1,
     IN_SIDE(drive.frequency)},
    {"phase", KEY_NONE, IS_SAVED | IS_RARE, FRACTION, IN_SIDE(drive.phase)},
    {"mass", KEY_MASS, IS_SAVED | IS_FORMAT_3, POSITIVE, .unit = UNIT_MASS, .gives = GIVES_TRAVEL,
     .way = WAY_FREE, IN_SIDE(drive.mass)},
    {"push", KEY_PUSH, IS_SAVED | IS_FORMAT_3, SIGNED, .unit = UNIT_FORCE, .gives = GIVES_TRAVEL,
     .way = WAY_FREE, IN_SIDE(drive.push)},
    {"inward_speed", KEY_NONE, IS_SAVED | IS_FORMAT_3, SIGNED, .unit = UNIT_SPEED,
     .gives = GIVES_TRAVEL, .way = WAY_FREE, IN_SIDE(drive.velocity)},
    {"slide", KEY_NONE, IS_SAVED | IS_FORMAT_3, SIGNED, .unit = UNIT_SPEED, IN_SIDE(slide)},
    {"temperature", KEY_TEMPERATURE, IS_SAVED, POSITIVE, .unit = UNIT_ENERGY, .preset = UNSET,
     IN_SIDE(temperature)},
    SURFACE_KEYS(OF_SIDE, IS_SAVED),
};

static const Key wall_keys[] = {
    OBSTACLE_KEYS,
    {"points", KEY_POINTS, IS_SAVED | IS_NEEDED, TYPE_POINTS, IN_PART(obstacle.line)},
    THICKNESS_KEY,
};

static const Key peg_keys[] = {
    OBSTACLE_KEYS,
    CENTRE_KEYS,
    {"radius", KEY_RADIUS, IS_SAVED, POSITIVE, .unit = UNIT_LENGTH, .preset = 0.1,
     IN_PART(obstacle.radius)},
    {"rows", KEY_ROWS, IS_SAVED | IS_RARE, WHOLE(1, MOST_PIECES), .preset = 1,
     IN_PART(obstacle.rows)},
    {"columns", KEY_NONE, IS_SAVED | IS_RARE, WHOLE(1, MOST_PIECES), .preset = 1,
     IN_PART(obstacle.columns)},
    {"spacing", KEY_SPACING, IS_SAVED, POSITIVE, .unit = UNIT_LENGTH, .preset = UNSET,
     IN_PART(obstacle.spacing)},
    {"attraction", KEY_ATTRACTION, IS_SAVED | IS_FORMAT_3, SIGNED, .unit = UNIT_ATTRACTION,
     IN_PART(obstacle.attraction)},
};

static const Key arc_keys[] = {
    OBSTACLE_KEYS,
    CENTRE_KEYS,
    {"radius", KEY_RADIUS, IS_SAVED | IS_NEEDED, POSITIVE, .unit = UNIT_LENGTH, .preset = 1,
     IN_PART(obstacle.radius)},
    THICKNESS_KEY,
    {"from", KEY_NONE, IS_SAVED, SIGNED, .unit = UNIT_ANGLE, IN_PART(obstacle.from)},
    {"to", KEY_TO, IS_SAVED, SIGNED, .unit = UNIT_ANGLE, .preset = 360, IN_PART(obstacle.to)},
};

static const Key source_keys[] = {
    PART_KEYS,
    PART_COLOR_KEY,
    PLACE_KEYS(OF_SOURCE),
    BODY_KEYS(OF_SOURCE),
    INDIRECT_BODY_KEYS(SOURCE_ALONE),
    SPIN_AND_SURFACE_KEYS(OF_SOURCE),
    {"rate", KEY_RATE, IS_SAVED, POSITIVE, .unit = UNIT_FREQUENCY, .preset = 1,
     IN_PART(source.rate)},
    {"count", KEY_COUNT, IS_SAVED, WHOLE(0, HIGHEST_ID), .preset = UNSET, IN_PART(source.count)},
    {"start", KEY_START, IS_SAVED | IS_RARE, NOT_NEGATIVE, .unit = UNIT_TIME,
     IN_PART(source.start)},
};

static const Key pocket_keys[] = {
    PART_KEYS,
    RECTANGLE_KEYS,
    CIRCLE_KEY("x", KEY_X, SIGNED, centre.x),
    CIRCLE_KEY("y", KEY_Y, SIGNED, centre.y),
    CIRCLE_KEY("radius", KEY_RADIUS, POSITIVE, radius),
};

static const Key probe_keys[] = {
    PART_KEYS,
    PART_COLOR_KEY,
    RECTANGLE_KEYS,
};

static const Key event_keys[] = {
    PART_KEYS,
    {"time", KEY_TIME, IS_SAVED, NOT_NEGATIVE, .unit = UNIT_TIME, .preset = UNSET,
     .gives = GIVES_OCCASION, IN_PART(event.time)},
    {"when", KEY_WHEN, IS_SAVED | IS_FORMAT_3, TYPE_TEXT, .gives = GIVES_OCCASION,
     .way = WAY_WAITING, IN_PART(event.trigger.text)},
    {"set", KEY_SET, IS_SAVED, TYPE_ASSIGNMENT, .gives = GIVES_DEED, IN_PART(event.set)},
    {"remove", KEY_REMOVE, IS_SAVED, TYPE_THING, .gives = GIVES_DEED, .way = WAY_REMOVING,
     IN_PART(event.removed)},
    {"burst", KEY_BURST, IS_SAVED, TYPE_PAIR, .gives = GIVES_DEED, .way = WAY_BURSTING,
     IN_PART(event.burst)},
    {"energy", KEY_ENERGY, IS_SAVED, POSITIVE, .unit = UNIT_ENERGY, .preset = UNSET,
     .gives = GIVES_DEED, .way = WAY_BURSTING, IN_PART(event.energy)},
};

static const Key link_keys[] = {
    PART_KEYS,
    PART_COLOR_KEY,
    {"a", KEY_A, IS_SAVED | IS_NEEDED, WHOLE(1, HIGHEST_ID), IN_PART(link.a)},
    {"b", KEY_B, IS_SAVED | IS_RARE, WHOLE(1, HIGHEST_ID), .gives = GIVES_END, IN_PART(link.b)},
    {"x", KEY_X, IS_SAVED, SIGNED, .unit = UNIT_LENGTH, .preset = UNSET, .gives = GIVES_END,
     .way = WAY_PIVOT, IN_PART(link.pivot.x)},
    {"y", KEY_Y, IS_SAVED, SIGNED, .unit = UNIT_LENGTH, .preset = UNSET, .gives = GIVES_END,
     .way = WAY_PIVOT, IN_PART(link.pivot.y)},
    {"kind", KEY_NONE, IS_SAVED, CHOICE(link_names), IN_PART(link.kind)},
    {"length", KEY_LENGTH, IS_SAVED, NOT_NEGATIVE, .unit = UNIT_LENGTH, .preset = UNSET,
     IN_PART(link.length)},
    {"stiffness", KEY_STIFFNESS, IS_SAVED | IS_RARE, POSITIVE, .unit = UNIT_STIFFNESS,
     .preset = 1, IN_PART(link.stiffness)},
    {"over", KEY_OVER, IS_SAVED | IS_FORMAT_3, TYPE_POINTS, IN_PART(link.over)},
    {"angle", KEY_ANGLE, IS_SAVED | IS_FORMAT_3, SIGNED, .unit = UNIT_ANGLE, .preset = UNSET,
     IN_PART(link.angle)},
    {"dx", KEY_NONE, IS_SAVED | IS_FORMAT_3, SIGNED, .unit = UNIT_LENGTH, IN_PART(link.offset.x)},
    {"dy", KEY_NONE, IS_SAVED | IS_FORMAT_3, SIGNED, .unit = UNIT_LENGTH, IN_PART(link.offset.y)},
};

/* clang-format on */

/* clang-format off */
#define FORM(name, ...) static const char *const name[] = {__VA_ARGS__, NULL}
FORM(ball_form, "mass", "radius", "x", "y", "vx", "vy", "speed", "angle", "spin", "inertia",
     "color", "name");
FORM(wall_form, "points", "thickness", "restitution", "friction", "color", "name");
FORM(peg_form, "radius", "x", "y", "rows", "columns", "spacing", "restitution", "friction",
     "attraction", "color", "name");
FORM(arc_form, "radius", "x", "y", "from", "to", "thickness", "restitution", "friction", "color",
     "name");
FORM(source_form, "rate", "count", "x", "y", "vx", "vy", "speed", "angle", "radius", "mass",
     "color", "name");
FORM(pocket_form, "radius", "x", "y", "left", "right", "bottom", "top", "name");
FORM(probe_form, "left", "right", "bottom", "top", "color", "name");
FORM(link_form, "kind", "length", "stiffness", "a", "b", "x", "y", "over", "color", "name");
/* clang-format on */

#define KEYS(table) .keys = (table), .key_count = COUNT_OF(table)

const Section schema[SECTION_NONE] = {
    [SECTION_WORLD] = {"world", KEYS(world_keys), .most = 1, .collective = true},
    [SECTION_BALL] = {"ball", KEYS(ball_keys), .most = MOST_BALLS, .form = ball_form},
    [SECTION_FILL] = {"fill", KEYS(fill_keys), .most = MOST_FILLS, .collective = true},
    [SECTION_CONTACT] = {"contact", KEYS(contact_keys), .most = MOST_CONTACTS, .is_format_3 = true},
    [SECTION_LEFT] = {"left", KEYS(side_keys), .most = 1, .collective = true},
    [SECTION_RIGHT] = {"right", KEYS(side_keys), .most = 1, .collective = true},
    [SECTION_FLOOR] = {"floor", KEYS(side_keys), .most = 1, .collective = true},
    [SECTION_CEILING] = {"ceiling", KEYS(side_keys), .most = 1, .collective = true},
    [SECTION_WALL] = {"wall", KEYS(wall_keys), .most = MOST_OBSTACLES, .form = wall_form},
    [SECTION_PEG] = {"peg", KEYS(peg_keys), .most = MOST_OBSTACLES, .form = peg_form},
    [SECTION_ARC] = {"arc", KEYS(arc_keys), .most = MOST_OBSTACLES, .form = arc_form},
    [SECTION_SOURCE] = {"source", KEYS(source_keys), .most = MOST_SOURCES, .form = source_form},
    [SECTION_POCKET] = {"pocket", KEYS(pocket_keys), .most = MOST_POCKETS, .form = pocket_form},
    [SECTION_PROBE] = {"probe", KEYS(probe_keys), .most = MOST_PROBES, .form = probe_form},
    [SECTION_EVENT] = {"event", KEYS(event_keys), .most = MOST_EVENTS},
    [SECTION_LINK] = {"link", KEYS(link_keys), .most = MOST_LINKS, .form = link_form},
};

bool schema_get(const World *world, SectionKind kind, uint32_t index, Record *record)
{
    if (section_is_side(kind)) {
        record->side = world->apparatus.sides[section_side(kind)];
        return index == 0 && record->side.described;
    }
    if (section_is_part(kind)) {
        const PartList *list = &world->apparatus.lists[section_thing(kind)];
        if (index < list->count)
            record->part = list->parts[index];
        return index < list->count;
    }
    if (kind == SECTION_BALL && index < world->count) {
        record->ball = world_get(world, index);
        return true;
    }
    if (kind == SECTION_CONTACT && index < world->saved_contacts.count) {
        record->contact = world->saved_contacts.items[index];
        return true;
    }
    record->rules = world->rules;
    return kind == SECTION_WORLD && index == 0;
}

NumberText schema_name(Thing thing)
{
    NumberText name;
    snprintf(name.text, sizeof name.text, "%s%u", schema[section_of_thing(thing.kind)].name,
             (unsigned)thing.id);
    return name;
}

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
