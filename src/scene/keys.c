#include "scene/keys.h"

#include "base/text.h"
#include "physics/model/world.h"

#include <limits.h>
#include <strings.h>

static const char *const overlap_names[] = {"separate", "keep", NULL};

#define IN_RULES(member) .field = (1 + offsetof(Rules, member))
#define IN_BALL(member) .field = (1 + offsetof(Ball, member))
#define SIGNED TYPE_REAL, -LARGEST_MAGNITUDE, LARGEST_MAGNITUDE
#define POSITIVE TYPE_REAL, SMALLEST_MAGNITUDE, LARGEST_MAGNITUDE
#define NOT_NEGATIVE TYPE_REAL, 0, LARGEST_MAGNITUDE
#define FRACTION TYPE_REAL, 0, 1
#define BALL_OR_FILL (SECTION_BALL | SECTION_FILL)

const Key keys[KEY_NONE] = {
    [KEY_FORMAT] = {"format", SECTION_WORLD, TYPE_WHOLE, 1, LARGEST_MAGNITUDE,
                    .preset = SCENE_FORMAT},
    [KEY_TITLE] = {"title", SECTION_WORLD, .type = TYPE_TEXT},
    [KEY_ABOUT] = {"about", SECTION_WORLD, .type = TYPE_TEXT},
    [KEY_WIDTH] = {"width", SECTION_WORLD, POSITIVE, 16, UNIT_LENGTH, IN_RULES(size.x)},
    [KEY_HEIGHT] = {"height", SECTION_WORLD, POSITIVE, 9, UNIT_LENGTH, IN_RULES(size.y)},
    [KEY_BOUNDARY] = {"boundary", SECTION_WORLD, TYPE_CHOICE, .choices = boundary_names},
    [KEY_RESTITUTION] = {"restitution", SECTION_WORLD, FRACTION, 1, IN_RULES(restitution)},
    [KEY_WALL_RESTITUTION] = {"wall_restitution", SECTION_WORLD, FRACTION,
                              IN_RULES(wall_restitution)},
    [KEY_GRAVITY] = {"gravity", SECTION_WORLD, NOT_NEGATIVE, IN_RULES(gravity)},
    [KEY_FLOOR_FRICTION] = {"floor_friction", SECTION_WORLD, NOT_NEGATIVE,
                            IN_RULES(floor_friction)},
    [KEY_TIMESCALE] = {"timescale", SECTION_WORLD, POSITIVE, 1, IN_RULES(timescale)},
    [KEY_SOLVER] = {"solver", SECTION_WORLD, TYPE_CHOICE, .choices = solver_names},
    [KEY_SEED] = {"seed", SECTION_WORLD, TYPE_WHOLE, 0, 0x1p53 - 1, .preset = 1},
    [KEY_OVERLAP] = {"overlap", SECTION_WORLD, TYPE_CHOICE, .choices = overlap_names},
    [KEY_ID] = {"id", SECTION_BALL, TYPE_WHOLE, 1, .most = 4e9},
    [KEY_X] = {"x", SECTION_BALL, SIGNED, 0, UNIT_LENGTH, IN_BALL(position.x)},
    [KEY_Y] = {"y", SECTION_BALL, SIGNED, 0, UNIT_LENGTH, IN_BALL(position.y)},
    [KEY_VX] = {"vx", BALL_OR_FILL, SIGNED, 0, UNIT_SPEED, WAY_COMPONENTS, IN_BALL(velocity.x)},
    [KEY_VY] = {"vy", BALL_OR_FILL, SIGNED, 0, UNIT_SPEED, WAY_COMPONENTS, IN_BALL(velocity.y)},
    [KEY_RADIUS] = {"radius", BALL_OR_FILL, POSITIVE, 0.5, UNIT_LENGTH, IN_BALL(radius)},
    [KEY_MASS] = {"mass", BALL_OR_FILL, POSITIVE, 1, UNIT_MASS, WAY_MASS, IN_BALL(mass)},
    [KEY_COLOR] = {"color", BALL_OR_FILL, .type = TYPE_COLOR},
    [KEY_NAME] = {"name", SECTION_BALL, .type = TYPE_TEXT},
    [KEY_SPEED] = {"speed", BALL_OR_FILL, NOT_NEGATIVE, 0, UNIT_SPEED, .way = WAY_POLAR},
    [KEY_ANGLE] = {"angle", BALL_OR_FILL, SIGNED, 0, UNIT_ANGLE, .way = WAY_POLAR},
    [KEY_DENSITY] = {"density", BALL_OR_FILL, POSITIVE, 0, UNIT_DENSITY, .way = WAY_DENSITY},
    [KEY_COUNT] = {"count", SECTION_FILL, TYPE_WHOLE, 0, .most = MOST_BALLS},
    [KEY_TEMPERATURE] = {"temperature", SECTION_FILL, NOT_NEGATIVE, .way = WAY_THERMAL},
    [KEY_PACKING] = {"packing", SECTION_FILL, TYPE_REAL, SMALLEST_MAGNITUDE, .most = 1},
    [KEY_LEFT] = {"left", SECTION_FILL, SIGNED, .unit = UNIT_LENGTH},
    [KEY_RIGHT] = {"right", SECTION_FILL, SIGNED, .unit = UNIT_LENGTH},
    [KEY_BOTTOM] = {"bottom", SECTION_FILL, SIGNED, .unit = UNIT_LENGTH},
    [KEY_TOP] = {"top", SECTION_FILL, SIGNED, .unit = UNIT_LENGTH},
};

const char *section_name(SectionKind kind)
{
    return kind == SECTION_WORLD ? "world" : kind == SECTION_BALL ? "ball" : "fill";
}

KeyId key_find(const char *name)
{
    if (strcasecmp(name, "colour") == 0)
        return KEY_COLOR;
    KeyId key = KEY_FORMAT;
    while (key < KEY_NONE && strcasecmp(name, keys[key].name) != 0)
        key++;
    return key;
}

KeyId key_nearest(const char *name, SectionKind section, int *slips)
{
    KeyId nearest = KEY_FORMAT;
    *slips = INT_MAX;
    for (KeyId key = KEY_FORMAT; key < KEY_NONE; key++) {
        const int distance = text_slips(name, keys[key].name);
        if ((keys[key].sections & section) && distance < *slips) {
            *slips = distance;
            nearest = key;
        }
    }
    return nearest;
}

bool key_look_up(const char *name, SectionKind section, KeyId *key, Error *error)
{
    *key = key_find(name);
    if (*key == KEY_NONE) {
        int slips;
        return error_set(error, "unknown key '%.60s'; the nearest %s key is '%s'", name,
                         section_name(section), keys[key_nearest(name, section, &slips)].name);
    }
    const unsigned sections = keys[*key].sections;
    return (sections & section) ||
           error_set(error, "'%s' is a key of [%s], not of [%s]", keys[*key].name,
                     section_name((SectionKind)(sections & -sections)), section_name(section));
}

bool keys_compete(KeyId a, KeyId b)
{
    const Way first = keys[a].way;
    const Way second = keys[b].way;
    return first != second && first != WAY_ONLY && second != WAY_ONLY &&
           (first >= WAY_MASS) == (second >= WAY_MASS);
}
