#include "scene/read/listing.h"

#include "base/memory.h"
#include "base/scalar.h"
#include "scene/read/spacing.h"

#include <stdlib.h>

bool listing_check(const Setting *setting, Error *error)
{
    return (setting->key->id == KEY_ID && setting->value.range.low == 0) ||
           setting_check(setting, error);
}

typedef struct {
    bool any_radius;
    bool below_zero;    /* some centre is */
    uint32_t zero_line; /* of the id 0, or 0 */
} Survey;

static Survey survey_of(const Scene *scene)
{
    Survey survey = {0};
    for (size_t i = 0; i < scene->section_count; i++) {
        Settings ball;
        scene_read_section(scene, i, &ball);
        const Setting *id = settings_find(&ball, KEY_ID);
        survey.any_radius |= settings_find(&ball, KEY_RADIUS) != NULL;
        survey.below_zero |= settings_number(&ball, KEY_X) < 0 || settings_number(&ball, KEY_Y) < 0;
        if (id && id->value.range.low == 0)
            survey.zero_line = id->line;
    }
    return survey;
}

/* False if it is left to a draw. Lowers `to_wall`, though not for a centre that is on the wall. */
static bool locate(const Scene *scene, const Settings *ball, KeyId axis, KeyId side, double *at,
                   double *to_wall)
{
    const double size = settings_number(&scene->world, side);
    const Range range =
        settings_find(ball, axis) ? settings_range(ball, axis) : value_of(size / 2).range;
    *at = range.low;
    if (range.high > range.low)
        return false;
    if (*at > 0)
        *to_wall = lesser(*to_wall, *at);
    if (*at < size && settings_find(&scene->world, side))
        *to_wall = lesser(*to_wall, size - *at);
    return true;
}

/* The largest radius that all the balls could have, up to `most`. */
static double largest_radius(const Scene *scene, double most)
{
    Vec2 *centres = memory_zeroed(scene->section_count + 1, sizeof *centres);
    size_t count = 0;
    double to_wall = most;
    for (size_t i = 0; i < scene->section_count; i++) {
        Settings ball;
        scene_read_section(scene, i, &ball);
        count += locate(scene, &ball, KEY_X, KEY_WIDTH, &centres[count].x, &to_wall) &&
                 locate(scene, &ball, KEY_Y, KEY_HEIGHT, &centres[count].y, &to_wall);
    }
    const bool walled = (Boundary)settings_number(&scene->world, KEY_BOUNDARY) == BOUNDARY_WALLS;
    const double radius = spacing_least(centres, count, 2 * (walled ? to_wall : most)) / 2;
    free(centres);
    return radius;
}

/* 0 if the default fits. Else 1, 2 or 5 times a power of ten, with as much room again to move in.
 */
static double choose_radius(const Scene *scene)
{
    static const double ROUND_OFF = 1e-9;
    const double preset = schema_key(SECTION_BALL, KEY_RADIUS)->preset;
    const double largest = largest_radius(scene, preset) * (1 + ROUND_OFF);
    if (largest >= preset || largest < 10 * SMALLEST_MAGNITUDE)
        return 0;
    double scale = 1;
    while (largest / 2 * scale < 1)
        scale *= 10;
    const double figure = largest / 2 * scale;
    return (figure >= 5 ? 5 : figure >= 2 ? 2 : 1) / scale;
}

/* Gives each ball this radius, unless it is 0, and moves its id up. */
static bool amend_balls(Scene *scene, double radius, bool raise_ids, Error *error)
{
    const Scene old = *scene;
    scene->sections = NULL;
    scene->settings = NULL;
    scene->section_count = scene->section_capacity = scene->count_of_kind[SECTION_BALL] = 0;
    scene->setting_count = scene->setting_capacity = 0;
    bool good = true;
    for (size_t i = 0; good && i < old.section_count; i++) {
        const uint32_t line = old.sections[i].line;
        Settings ball;
        scene_read_section(&old, i, &ball);
        if (radius > 0) {
            Setting chosen = setting_of(schema_key(SECTION_BALL, KEY_RADIUS), radius);
            chosen.line = line;
            settings_override(&ball, &chosen);
        }
        if (raise_ids && settings_find(&ball, KEY_ID)) {
            settings_set(&ball, KEY_ID, settings_number(&ball, KEY_ID) + 1);
            good = setting_check(settings_find(&ball, KEY_ID), error);
        }
        good = (good && scene_add_section(scene, line, &ball, error)) ||
               scene_blame(scene, line, error);
    }
    free(old.sections);
    free(old.settings);
    return good;
}

static void grow_box(Scene *scene, KeyId axis, KeyId side)
{
    if (settings_find(&scene->world, side))
        return;
    double size = settings_number(&scene->world, side);
    for (size_t i = 0; i < scene->section_count; i++) {
        Settings ball;
        scene_read_section(scene, i, &ball);
        const double radius = settings_range(&ball, KEY_RADIUS).high;
        size = clamp(greater(settings_range(&ball, axis).high, radius) + radius, size,
                     LARGEST_MAGNITUDE);
    }
    settings_set(&scene->world, side, size);
}

bool listing_complete(Scene *scene, Error *error)
{
    const Survey survey = survey_of(scene);
    if (!settings_find(&scene->world, KEY_BOUNDARY))
        settings_set(&scene->world, KEY_BOUNDARY,
                     survey.below_zero ? BOUNDARY_OPEN : BOUNDARY_WALLS);
    const double radius = survey.any_radius || scene->section_count == 0 ? 0 : choose_radius(scene);
    if (radius > 0)
        scene_warn(scene, scene->sections[0].line,
                   "no radius is given and the default is too large, so each ball has radius %g",
                   radius);
    if (survey.zero_line)
        scene_warn(scene, survey.zero_line, "the ids start at 0, so each was moved up by one");
    if ((radius > 0 || survey.zero_line) && !amend_balls(scene, radius, survey.zero_line, error))
        return false;
    grow_box(scene, KEY_X, KEY_WIDTH);
    grow_box(scene, KEY_Y, KEY_HEIGHT);
    return true;
}
