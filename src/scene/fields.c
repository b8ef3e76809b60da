#include "scene/fields.h"

#include "base/scalar.h"
#include "physics/mirror.h"
#include "scene/record.h"

BallRecord fields_new_ball(const World *world, uint32_t index)
{
    BallRecord record = {0};
    record_preset(&record, SECTION_BALL);
    record.ball.position = vec2_scale(world->rules.size, 0.5);
    record.tag.id = world->last_id + 1;
    record.tag.color = color_from_palette(index);
    return record;
}

void fields_set_ball(BallRecord *record, const Settings *settings, Random *random)
{
    record_apply(record, settings, random);
    Ball *ball = &record->ball;
    const Setting *speed = settings_find(settings, KEY_SPEED);
    const Setting *angle = settings_find(settings, KEY_ANGLE);
    const Setting *density = settings_find(settings, KEY_DENSITY);
    if (speed || angle) {
        const double length = speed ? setting_draw(speed, random) : vec2_length(ball->velocity);
        const Vec2 direction =
            angle ? vec2_at_degrees(setting_draw(angle, random)) : vec2_direction(ball->velocity);
        ball->velocity = vec2_scale(direction, length);
    }
    if (record->spin.inertia == BLOCK_INERTIA && !settings_find(settings, KEY_SPIN))
        record->spin.rate = 0;
    if (density)
        ball->mass = setting_draw(density, random) * PI * ball->radius * ball->radius;
}

bool fields_check_rules(const Rules *rules, uint32_t balls, KeyId *culprit, Error *error)
{
    *culprit = KEY_GRAVITY;
    if (rules->boundary == BOUNDARY_PERIODIC && rules->gravity > 0)
        return error_set(error, "a periodic world cannot have gravity, as its balls would fall for "
                                "ever; use gravity 0, walls or a channel");
    *culprit = KEY_DECELERATION;
    if (rules->deceleration > 0 && rules->gravity > 0)
        return error_set(error, "deceleration is for a table seen from above, so it cannot go with "
                                "gravity; use gravity 0, or rolling_friction");
    *culprit = KEY_SOLVER;
    if (rules->solver == SOLVER_MIRROR && balls > MIRROR_MOST_BALLS)
        return error_set(error, "the mirror solver takes at most %d balls, not %u",
                         MIRROR_MOST_BALLS, (unsigned)balls);
    return true;
}

bool fields_check_spin(Spin spin, Error *error)
{
    return spin.inertia != BLOCK_INERTIA || spin.rate == 0 ||
           error_set(error, "a block never turns, so inertia = block cannot go with a spin");
}

/* A density, a packing or a temperature may have given what no key could. */
static bool check_derived(const Ball *ball, KeyId *culprit, Error *error)
{
    const BallRecord record = {.ball = *ball};
    const Section *section = &schema[SECTION_BALL];
    for (size_t i = 0; i < section->key_count; i++) {
        const Key *key = &section->keys[i];
        Setting derived;
        if ((key->flags & IS_DERIVABLE) && record_get(&record, key, &derived) &&
            !setting_check(&derived, error)) {
            *culprit = key->id;
            return false;
        }
    }
    return true;
}

bool fields_check_ball(const Rules *rules, const Ball *ball, BallId id, KeyId *culprit,
                       Error *error)
{
    *culprit = KEY_ID;
    if (id > HIGHEST_ID)
        return error_set(error, "no id is left after %u for the next ball; use lower ids",
                         (unsigned)HIGHEST_ID);
    if (!check_derived(ball, culprit, error))
        return error_prefix(error, "ball %u", (unsigned)id);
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
    /* A side that has stalled may press on a ball a little. */
    const Bounds room = rules_room(rules);
    const double gap = lesser(room.high.x - room.low.x, room.high.y - room.low.y);
    if (2 * ball->radius * (1 - OVERLAP_BOUND) > gap)
        return error_set(error,
                         "ball %u of radius %g does not fit between sides that stand %g apart",
                         (unsigned)id, ball->radius, gap);
    *culprit = at.x < 0 || at.x > size.x ? KEY_X : KEY_Y;
    if (*culprit == KEY_X || at.y < 0 || at.y > size.y)
        return error_set(error,
                         "ball %u at (%g, %g) is outside the %g x %g box; move it, or set width, "
                         "height or boundary",
                         (unsigned)id, at.x, at.y, size.x, size.y);
    return true;
}
