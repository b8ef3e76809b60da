#include "run/fit_keys.h"

#include "base/scalar.h"
#include "base/text.h"
#include "physics/collide/fixtures.h"
#include "physics/model/totals.h"
#include "scene/census.h"
#include "scene/lookup.h"
#include "scene/names.h"
#include "scene/record.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

static const char START[] = "start";
static const double TOUCHING = 1e-3;  /* of a radius */
static const double REBOUNDING = 0.3; /* of the tracks' speed */
static const double LARGE_ANGLE = 45; /* degrees */

static bool find_record(const World *world, const Override *override, Record *record)
{
    uint32_t index = 0;
    if (override->kind == SECTION_BALL) {
        index = world_find(world, override->id);
    } else if (section_is_part(override->kind)) {
        const ThingKind kind = section_thing(override->kind);
        const Part *part = apparatus_find(&world->apparatus, (Thing){kind, override->id});
        index = part ? (uint32_t)(part - world->apparatus.lists[kind].parts) : NO_INDEX;
    }
    if (index != NO_INDEX && schema_get(world, override->kind, index, record))
        return true;
    record_preset(record, override->kind);
    return index != NO_INDEX;
}

/* Of the keys that no record stores. NaN if the scene does not say. */
static double value_in_scene(const Scene *scene, const Override *override)
{
    uint32_t last = 0;
    for (size_t i = 0; i < scene->section_count; i++) {
        if (scene->sections[i].kind != override->kind)
            continue;
        Settings settings;
        const uint32_t id = census_read_fill(scene, i, &last, &settings, &(bool){false});
        const Setting *given = settings_find_key(&settings, override->setting.key);
        if (given && override_reaches(override, override->kind, id))
            return (given->value.range.low + given->value.range.high) / 2;
    }
    return (double)NAN;
}

static double value_of_ball(const Ball *ball, KeyId key)
{
    return key == KEY_SPEED     ? vec2_length(ball->velocity)
           : key == KEY_ANGLE   ? atan2(ball->velocity.y, ball->velocity.x) * 180 / PI
           : key == KEY_DENSITY ? ball->mass / (PI * ball->radius * ball->radius)
                                : (double)NAN;
}

/* A key that was not given starts from the world's, which it would follow. */
static bool find_value(const Scene *scene, const World *world, Override *override, Error *error)
{
    const Key *key = override->setting.key;
    const Key *followed = key->id == KEY_WALL_RESTITUTION
                              ? schema_key(SECTION_WORLD, KEY_RESTITUTION)
                              : lookup_key(SECTION_WORLD, key->name);
    Record record;
    Setting setting;
    if (!find_record(world, override, &record))
        return error_set(error, "there is no %s %u", schema[override->kind].name,
                         (unsigned) override->id);
    double value = override->kind != SECTION_FILL && record_get(&record, key, &setting)
                       ? (setting.value.range.low + setting.value.range.high) / 2
                   : override->kind == SECTION_BALL ? value_of_ball(&record.ball.ball, key->id)
                                                    : value_in_scene(scene, override);
    if (!isfinite(value) && followed && record_get(&world->rules, followed, &setting))
        value = setting.value.range.low;
    override->setting = setting_of(key, clamp(value, key->least, key->most));
    return isfinite(value) ||
           error_set(error, "the scene gives no %s to start from; add one with --set", key->name);
}

static double natural_size(const Key *key, const Measurements *measured, const World *world)
{
    const double mass = world->count > 0 ? totals_mass_range(world).lightest : 1;
    const double length = measurements_extent(measured);
    const double speed = greater(measured->speed, length / measurements_duration(measured));
    switch (key->unit) {
    case UNIT_LENGTH:
        return length / 4;
    case UNIT_TIME:
        return length / speed;
    case UNIT_SPEED:
        return speed;
    case UNIT_ACCELERATION:
        return 4 * speed * speed / length;
    case UNIT_ANGLE:
        return LARGE_ANGLE;
    case UNIT_ANGULAR_SPEED:
        return 20 * speed / length;
    case UNIT_FORCE:
        return mass * speed * speed / length;
    case UNIT_LINEAR_DRAG:
        return mass * speed / length;
    case UNIT_QUADRATIC_DRAG:
        return mass / length;
    case UNIT_ATTRACTION:
        return length * speed * speed;
    default:
        return 1;
    }
}

static bool add_key(FitKeys *keys, FitKey key, const Scene *scene, const World *world, Error *error)
{
    const Override *override = &key.override;
    for (const FitKey *old = keys->items; old < keys->items + keys->count; old++) {
        if (old->override.kind != override->kind || old->override.id != override->id)
            continue;
        if (old->override.setting.key == override->setting.key)
            return true;
        if (keys_compete(old->override.setting.key, override->setting.key))
            return error_set(error, "%s and %s say the same thing in two ways; keep one", old->name,
                             key.name);
    }
    if (keys->count == MOST_UNKNOWNS)
        return error_set(error, "a fit moves at most %d keys, and start has up to 4 for each track",
                         MOST_UNKNOWNS);
    key.logarithmic = override->setting.key->least > 0;
    key.natural =
        key.logarithmic ? 1 : natural_size(override->setting.key, &scene->measured, world);
    keys->items[keys->count++] = key;
    return true;
}

/* The direction to what the scene lays the ball on, unless its track leaves that; else zero. The
 * least lift would make it hop, and those hops have countless minima. */
static Vec2 find_support(const World *world, const Measurements *measured,
                         const MeasuredTrack *track)
{
    Ball ball = world->balls[world_find(world, track->ball)];
    ball.radius *= 1 + TOUCHING;
    const Touch touch = fixtures_deepest(world, &ball);
    const bool on_floor =
        rules_has_floor(&world->rules) && side_gap(&world->rules, &ball, SIDE_FLOOR) < 0;
    const Vec2 normal = touch.gap < 0 ? touch.normal : (Vec2){0, on_floor ? -1 : 0};
    const bool rests = vec2_dot(rules_gravity(&world->rules), normal) > 0 &&
                       fabs(vec2_dot(ball.velocity, normal)) <= TOUCHING * measured->speed &&
                       fabs(vec2_dot(track->velocity, normal)) < REBOUNDING * measured->speed;
    return rests ? normal : (Vec2){0, 0};
}

/* Where a link's angle places the ball, that stands for its coordinates. */
static bool add_start(FitKeys *keys, Scene *scene, const World *world, Error *error)
{
    static const KeyId ids[] = {KEY_X, KEY_Y, KEY_VX, KEY_VY};
    const Measurements *measured = &scene->measured;
    for (size_t i = 0; i < measured->count * COUNT_OF(ids); i++) {
        const MeasuredTrack *track = &measured->items[i / COUNT_OF(ids)];
        const size_t which = i % COUNT_OF(ids);
        const Axis axis = (Axis)(which % AXIS_COUNT);
        if (!track->measured[axis] || world_find(world, track->ball) == NO_INDEX)
            continue;
        const uint32_t link = which < AXIS_COUNT ? census_hanging_link(scene, track->ball) : 0;
        const Thing owner = link ? (Thing){THING_LINK, link} : (Thing){THING_BALL, track->ball};
        const SectionKind kind = section_of_thing(owner.kind);
        const Key *key = schema_key(kind, link ? KEY_ANGLE : ids[which]);
        char name[NUMBER_ROOM * 2];
        snprintf(name, sizeof name, "%s.%s", schema_name(owner).text, key->name);
        FitKey fitted = {
            pool_keep(&scene->pool, name),
            {kind, owner.id, {.key = key}},
            !link,
            .measured = vec2_along(which < AXIS_COUNT ? track->position : track->velocity, axis)};
        const size_t count = keys->count;
        if (!find_value(scene, world, &fitted.override, error) ||
            !add_key(keys, fitted, scene, world, error))
            return false;
        FitKey *along_x = count > 0 && keys->count > count ? &keys->items[count - 1] : NULL;
        if (axis == AXIS_Y && along_x && along_x->of_start && along_x->override.id == track->ball &&
            along_x->override.setting.key->id == ids[which - axis])
            along_x->support = find_support(world, measured, track);
    }
    return true;
}

static bool add_named(FitKeys *keys, const char *name, Scene *scene, const World *world,
                      Error *error)
{
    if (!*name || strchr(name, '='))
        return error_set(error, "give only the names of keys, between commas; a value to start "
                                "from goes in --set");
    char text[LONGEST_TEXT + 3];
    snprintf(text, sizeof text, "%.*s=1", LONGEST_TEXT, name);
    FitKey key = {.name = name};
    const bool known = names_parse_override(text, NO_BALL, scene, world, &key.override, error);
    const Key *found = key.override.setting.key;
    if (found && found->type != TYPE_REAL)
        return error_set(error, "%s is not a real number, so it cannot be fitted", found->name);
    return known && found && find_value(scene, world, &key.override, error) &&
           add_key(keys, key, scene, world, error);
}

/* Setting vx drops a ball's speed and angle, and with them its vy; and so the other way round. */
static bool keep_partner(const FitKey *key, Scene *scene, const World *world, Error *error)
{
    static const KeyId pairs[] = {KEY_VX, KEY_VY, KEY_SPEED, KEY_ANGLE};
    for (size_t i = 0; key->override.kind == SECTION_BALL && i < COUNT_OF(pairs); i++) {
        Override partner = {
            SECTION_BALL, key->override.id, {.key = schema_key(SECTION_BALL, pairs[i ^ 1])}};
        if (key->override.setting.key->id == pairs[i] &&
            find_value(scene, world, &partner, error) && partner.setting.value.range.low != 0)
            return scene_override(scene, &partner, error);
    }
    return true;
}

bool fit_keys_parse(FitKeys *keys, const char *names, Scene *scene, const World *world,
                    Error *error)
{
    keys->count = 0;
    bool good = true;
    char *rest = memcpy(pool_reserve(&scene->pool, strlen(names) + 1), names, strlen(names) + 1);
    text_defuse(rest);
    while (good && rest) {
        const char *name = text_trim(strsep(&rest, ","));
        good = strcasecmp(name, START) == 0 ? add_start(keys, scene, world, error)
                                            : add_named(keys, name, scene, world, error);
    }
    for (size_t i = 0; good && i < keys->count; i++)
        good = keep_partner(&keys->items[i], scene, world, error);
    return good && (keys->count > 0 || error_set(error, "no track has a ball at time 0"));
}

double fit_key_value(const FitKey *key, double unknown)
{
    const Key *limits = key->override.setting.key;
    return clamp(key->logarithmic ? exp(unknown) : unknown, limits->least, limits->most);
}

double fit_key_unknown(const FitKey *key, double value)
{
    return key->logarithmic ? log(value) : value;
}

void fit_keys_support(const FitKeys *keys, double *unknowns)
{
    for (size_t i = 0; i + 1 < keys->count; i++) {
        const FitKey *pair = &keys->items[i];
        if (vec2_square(pair->support) == 0)
            continue;
        const Vec2 own = {pair[0].override.setting.value.range.low,
                          pair[1].override.setting.value.range.low};
        const Vec2 tangent = vec2_left(pair->support);
        const Vec2 change = vec2_sub((Vec2){unknowns[i], unknowns[i + 1]}, own);
        const Vec2 kept = vec2_add_scaled(own, tangent, vec2_dot(change, tangent));
        unknowns[i] = kept.x;
        unknowns[i + 1] = kept.y;
    }
}

bool fit_keys_apply(const FitKeys *keys, const double *unknowns, Scene *scene, Error *error)
{
    double supported[MOST_UNKNOWNS];
    memcpy(supported, unknowns, keys->count * sizeof *supported);
    fit_keys_support(keys, supported);
    for (size_t i = 0; i < keys->count; i++) {
        Override override = keys->items[i].override;
        override.setting.value = value_of(fit_key_value(&keys->items[i], supported[i]));
        if (!scene_override(scene, &override, error))
            return false;
    }
    return true;
}
