#include "scene/fields.h"

#include "base/scalar.h"
#include "physics/mirror.h"

#include <stdio.h>
#include <string.h>

static void write_field(void *record, KeyId key, double value)
{
    memcpy((char *)record + keys[key].field - 1, &value, sizeof value);
}

static double read_field(const void *record, KeyId key)
{
    double value;
    memcpy(&value, (const char *)record + keys[key].field - 1, sizeof value);
    return value;
}

static bool is_real_rule(KeyId key)
{
    return keys[key].sections == SECTION_WORLD && keys[key].field;
}

Rules fields_rules(const Settings *settings)
{
    Rules rules = {0};
    for (KeyId key = KEY_FORMAT; key < KEY_ID; key++) {
        if (keys[key].type != TYPE_TEXT) {
            const Setting setting = setting_of(key, settings_number(settings, key));
            fields_set_rule(&rules, &setting);
        }
    }
    rules.walls_follow = !settings_have(settings, KEY_WALL_RESTITUTION);
    return rules;
}

void fields_set_rule(Rules *rules, const Setting *setting)
{
    if (is_real_rule(setting->key))
        write_field(rules, setting->key, setting->range.low + 0.0);
    if (setting->key == KEY_BOUNDARY)
        rules->boundary = (Boundary)setting->range.low;
    else if (setting->key == KEY_SOLVER)
        rules->solver = (Solver)setting->range.low;
    else if (setting->key == KEY_WALL_RESTITUTION)
        rules->walls_follow = false;
}

bool fields_get_rule(const Rules *rules, KeyId key, Setting *setting)
{
    if (key == KEY_BOUNDARY)
        *setting = setting_of(key, rules->boundary);
    else if (key == KEY_SOLVER)
        *setting = setting_of(key, rules->solver);
    else if (is_real_rule(key) && !(key == KEY_WALL_RESTITUTION && rules->walls_follow))
        *setting = setting_of(key, read_field(rules, key));
    else
        return false;
    return true;
}

void fields_new_ball(const World *world, uint32_t index, Ball *ball, Tag *tag)
{
    *ball = (Ball){.position = vec2_scale(world->rules.size, 0.5),
                   .radius = keys[KEY_RADIUS].preset,
                   .mass = keys[KEY_MASS].preset};
    *tag = (Tag){world->last_id + 1, color_from_palette(index), ""};
}

/* Whole quarter turns are exact, so that angle 90 has no sideways drift. */
static Vec2 direction_of(double degrees)
{
    int quarters;
    const double radians = remquo(degrees, 90, &quarters) * (PI / 180);
    Vec2 direction = {cos(radians), sin(radians)};
    for (int turn = 0; turn < (quarters % 4 + 4) % 4; turn++)
        direction = (Vec2){0 - direction.y, direction.x};
    return direction;
}

void fields_set_ball(Ball *ball, Tag *tag, const Settings *settings, Random *random)
{
    for (KeyId key = KEY_X; key <= KEY_MASS; key++)
        if (settings_have(settings, key))
            write_field(ball, key, settings_draw(settings, key, random));
    if (settings_have(settings, KEY_SPEED) || settings_have(settings, KEY_ANGLE)) {
        const double speed = settings_have(settings, KEY_SPEED)
                                 ? settings_draw(settings, KEY_SPEED, random)
                                 : vec2_length(ball->velocity);
        const Vec2 direction = settings_have(settings, KEY_ANGLE)
                                   ? direction_of(settings_draw(settings, KEY_ANGLE, random))
                                   : vec2_direction(ball->velocity);
        ball->velocity = vec2_scale(direction, speed);
    }
    if (settings_have(settings, KEY_DENSITY))
        ball->mass =
            settings_draw(settings, KEY_DENSITY, random) * PI * ball->radius * ball->radius;
    if (settings_have(settings, KEY_ID))
        tag->id = (BallId)settings_number(settings, KEY_ID);
    if (settings_have(settings, KEY_COLOR))
        tag->color = (Color)settings_number(settings, KEY_COLOR);
    if (settings_have(settings, KEY_NAME))
        tag->name = settings_text(settings, KEY_NAME);
}

Setting fields_get_ball(const Ball *ball, const Tag *tag, KeyId key)
{
    if (key == KEY_NAME)
        return (Setting){.text = tag->name, .key = key};
    if (key == KEY_ID || key == KEY_COLOR)
        return setting_of(key, key == KEY_ID ? tag->id : tag->color);
    return setting_of(key, read_field(ball, key));
}

const char *fields_text(const Setting *setting, NumberText *scratch)
{
    switch (keys[setting->key].type) {
    case TYPE_TEXT:
        return setting->text;
    case TYPE_CHOICE:
        return keys[setting->key].choices[(size_t)setting->range.low];
    case TYPE_COLOR:
        snprintf(scratch->text, sizeof scratch->text, "%s",
                 color_text((Color)setting->range.low).text);
        return scratch->text;
    default:
        *scratch = number_exact(setting->range.low);
        return scratch->text;
    }
}

bool fields_check_rules(const Rules *rules, uint32_t balls, KeyId *culprit, Error *error)
{
    *culprit = KEY_GRAVITY;
    if (rules->boundary == BOUNDARY_PERIODIC && rules->gravity > 0)
        return error_set(error, "a periodic world cannot have gravity, as its balls would fall for "
                                "ever; use gravity 0, or walls");
    *culprit = KEY_SOLVER;
    if (rules->solver == SOLVER_MIRROR && balls > MIRROR_MOST_BALLS)
        return error_set(error, "the mirror solver takes at most %d balls, not %u",
                         MIRROR_MOST_BALLS, (unsigned)balls);
    return true;
}

bool fields_check_ball(const Rules *rules, const Ball *ball, BallId id, KeyId *culprit,
                       Error *error)
{
    /* A density, a packing or a temperature may have given what no key could. */
    for (*culprit = KEY_VX; *culprit <= KEY_MASS; ++*culprit) {
        const Setting derived = setting_of(*culprit, read_field(ball, *culprit));
        if (!setting_check(&derived, error))
            return error_prefix(error, "ball %u", (unsigned)id);
    }
    if (rules->boundary == BOUNDARY_OPEN)
        return true;
    const Vec2 size = rules->size;
    const Vec2 at = ball->position;
    *culprit = KEY_RADIUS;
    if (2 * ball->radius > lesser(size.x, size.y))
        return error_set(
            error,
            "ball %u of radius %g is wider than the %g x %g box; the radius can be %g at most",
            (unsigned)id, ball->radius, size.x, size.y, lesser(size.x, size.y) / 2);
    *culprit = at.x < 0 || at.x > size.x ? KEY_X : KEY_Y;
    if (*culprit == KEY_X || at.y < 0 || at.y > size.y)
        return error_set(error,
                         "ball %u at (%g, %g) is outside the %g x %g box; move it, or set width, "
                         "height or boundary",
                         (unsigned)id, at.x, at.y, size.x, size.y);
    return true;
}
