#include "scene/place/fill.h"

#include "base/scalar.h"
#include "scene/fields.h"
#include "scene/place/crystal.h"
#include "scene/place/place.h"

#include <assert.h>

static void draw_if_given(const Settings *settings, KeyId id, Random *random, double *value)
{
    const Setting *setting = settings_find(settings, id);
    if (setting)
        *value = setting_draw(setting, random);
}

static bool draw_region(const Rules *rules, const Settings *settings, Random *random,
                        Bounds *region, Error *error)
{
    *region = (Bounds){{0, 0}, rules->size};
    draw_if_given(settings, KEY_LEFT, random, &region->low.x);
    draw_if_given(settings, KEY_RIGHT, random, &region->high.x);
    draw_if_given(settings, KEY_BOTTOM, random, &region->low.y);
    draw_if_given(settings, KEY_TOP, random, &region->high.y);
    if (region->low.x >= region->high.x || region->low.y >= region->high.y)
        return error_set(
            error,
            "the fill's region is empty; left must be less than right, and bottom less than top");
    if (rules->boundary != BOUNDARY_OPEN &&
        (region->low.x < 0 || region->low.y < 0 || region->high.x > rules->size.x ||
         region->high.y > rules->size.y))
        return error_set(error, "the fill's region reaches outside the %g x %g box", rules->size.x,
                         rules->size.y);
    if (!rules_has_floor(rules))
        return true;
    *region = bounds_intersect(*region, rules_room(rules));
    return (region->low.x < region->high.x && region->low.y < region->high.y) ||
           error_set(error, "the fill's region lies behind a side of the box, as that stands");
}

/* Radii come first, as a packing scales them and a density depends on them. */
static void make_balls(World *world, uint32_t count, const Settings *settings, Bounds region,
                       Random *random)
{
    const uint32_t first = world->count;
    for (; world->count < first + count; world->count++) {
        BallRecord record = fields_new_ball(world, world->count);
        record.ball.radius = settings_draw(settings, KEY_RADIUS, random);
        world_set(world, world->count, &record);
        world->last_id++;
    }
    const double scale = settings_find(settings, KEY_PACKING)
                             ? sqrt(settings_draw(settings, KEY_PACKING, random) /
                                    place_packing(world, first, region))
                             : 1;
    Settings others = *settings;
    settings_remove(&others, schema_key(settings->kind, KEY_RADIUS));
    for (uint32_t i = first; i < world->count; i++) {
        BallRecord record = world_get(world, i);
        record.ball.radius *= scale;
        if (settings_find(settings, KEY_SPEED))
            record.ball.velocity = random_direction(random);
        fields_set_ball(&record, &others, random);
        world_set(world, i, &record);
    }
}

/* Maxwell velocities with no net momentum, scaled to this kinetic energy. */
static void thermalize(Ball *balls, uint32_t count, double energy, Random *random)
{
    Vec2 momentum = {0, 0};
    double mass = 0;
    for (uint32_t i = 0; i < count; i++) {
        balls[i].velocity.x = random_normal(random) / sqrt(balls[i].mass);
        balls[i].velocity.y = random_normal(random) / sqrt(balls[i].mass);
        momentum = vec2_add_scaled(momentum, balls[i].velocity, balls[i].mass);
        mass += balls[i].mass;
    }
    double kinetic = 0;
    for (uint32_t i = 0; i < count; i++) {
        if (count > 1) /* a lone ball cannot be warm without momentum */
            balls[i].velocity = vec2_add_scaled(balls[i].velocity, momentum, -1 / mass);
        kinetic += ball_kinetic(balls[i].mass, balls[i].velocity);
    }
    for (uint32_t i = 0; i < count; i++)
        balls[i].velocity = vec2_scale(balls[i].velocity, sqrt(energy / kinetic));
}

bool fill_make(World *world, const Settings *settings, uint32_t total, FillRegion *region,
               const FillRegion **regions, Random *random, Error *error)
{
    if (!settings_find(settings, KEY_COUNT))
        return error_set(error, "a [fill] needs a count");
    const uint32_t first = world->count;
    const uint32_t count = (uint32_t)settings_number(settings, KEY_COUNT);
    assert(first + count <= total);
    Bounds bounds;
    if (!draw_region(&world->rules, settings, random, &bounds, error))
        return false;
    *region = region_of(&world->rules, bounds);
    if (count == 0)
        return true;
    make_balls(world, count, settings, bounds, random);
    for (uint32_t i = first; i < world->count; i++)
        regions[i] = region;
    if (settings_find(settings, KEY_TEMPERATURE)) {
        /* In a periodic world, one ball's worth of freedom goes to the centre of mass. */
        const double share = world->rules.boundary == BOUNDARY_PERIODIC && total > 1
                                 ? count * (total - 1.0) / total
                                 : count;
        thermalize(world->balls + first, count,
                   share * settings_draw(settings, KEY_TEMPERATURE, random), random);
    }
    KeyId culprit;
    for (uint32_t i = first; i < world->count; i++)
        if (!fields_check_spin(world_spin(world, i), error))
            return false;
    for (uint32_t i = first; i < world->count; i++)
        if (!fields_check_ball(&world->rules, &world->balls[i], world->tags[i].id, &culprit, error))
            return false;
    if (place_balls(world, first, regions, random))
        return true;
    const Error advice = count == total ? crystal_advice(world, region) : (Error){0};
    return error_set(error, "%u balls that cover %.3g of the region cannot be fitted into it%s; %s",
                     (unsigned)count, place_packing(world, first, bounds),
                     first > 0                         ? " beside the earlier balls"
                     : world->apparatus.grid.count > 0 ? " beside the obstacles"
                                                       : "",
                     *advice.message ? advice.message : "lower count, radius or packing");
}
