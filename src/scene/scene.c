#include "scene/scene.h"

#include "base/memory.h"
#include "base/text.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

Scene scene_new(const char *path)
{
    Scene scene = {0};
    scene.path = pool_keep(&scene.pool, path);
    const char *slash = strrchr(scene.path, '/');
    scene.name = slash ? slash + 1 : scene.path;
    return scene;
}

void scene_free(Scene *scene)
{
    free(scene->sections);
    free(scene->settings);
    free(scene->overrides);
    pool_free(scene->pool);
    *scene = (Scene){0};
}

const char *scene_title(const Scene *scene)
{
    const char *title = settings_text(&scene->world, KEY_TITLE);
    return *title ? title : scene->name;
}

bool scene_add_section(Scene *scene, SectionKind kind, uint32_t line, const Settings *settings,
                       Error *error)
{
    if (kind == SECTION_FILL && scene->fill_count == MOST_FILLS)
        return error_set(error, "a scene may have at most %d fills", MOST_FILLS);
    if (kind == SECTION_BALL && scene->section_count - scene->fill_count == MOST_BALLS)
        return error_set(error, "a scene may have at most %d balls", MOST_BALLS);
    scene->fill_count += kind == SECTION_FILL;
    scene->sections = memory_reserve(scene->sections, &scene->section_capacity,
                                     scene->section_count + 1, sizeof(Section));
    scene->sections[scene->section_count++] = (Section){kind, line, scene->setting_count};
    scene->settings = memory_reserve(scene->settings, &scene->setting_capacity,
                                     scene->setting_count + KEY_NONE, sizeof(Setting));
    for (KeyId key = KEY_ID; key < KEY_NONE; key++)
        if (settings_have(settings, key))
            scene->settings[scene->setting_count++] = settings->of[key];
    return true;
}

void scene_read_section(const Scene *scene, size_t index, Settings *settings)
{
    const size_t end =
        index + 1 < scene->section_count ? scene->sections[index + 1].first : scene->setting_count;
    settings->given = 0;
    for (size_t i = scene->sections[index].first; i < end; i++)
        settings_override(settings, &scene->settings[i]);
}

static bool parse_target(const char *prefix, Override *override, Error *error)
{
    for (SectionKind kind = SECTION_WORLD; kind <= SECTION_FILL; kind *= 2) {
        const size_t length = strlen(section_name(kind));
        if (strncasecmp(prefix, section_name(kind), length) != 0)
            continue;
        override->target = kind;
        if (kind != SECTION_BALL && !prefix[length])
            return true;
        Setting id;
        if (kind == SECTION_BALL && setting_parse(KEY_ID, prefix + length, NULL, &id, error)) {
            override->ball = (BallId)id.range.low;
            return true;
        }
    }
    return error_set(error, "'%.60s.' names nothing; write KEY, fill.KEY, or ball2.KEY for ball 2",
                     prefix);
}

static bool choose_target(const char *name, BallId selected, Override *override, Error *error)
{
    int world_slips;
    int ball_slips;
    key_nearest(name, SECTION_WORLD, &world_slips);
    key_nearest(name, SECTION_BALL, &ball_slips);
    const bool for_ball = selected != NO_BALL && ball_slips < world_slips;
    override->target = for_ball ? SECTION_BALL : SECTION_WORLD;
    override->ball = selected;
    const KeyId key = key_find(name);
    if (key == KEY_NONE || (keys[key].sections & override->target))
        return true;
    return error_set(error, "%s is not a key of the world; write %s.%s", keys[key].name,
                     keys[key].sections & SECTION_BALL ? "ball1" : "fill", keys[key].name);
}

static bool parse_override(Scene *scene, char *text, BallId selected, Override *override,
                           Error *error)
{
    char *equals = strchr(text, '=');
    if (!equals)
        return error_set(error, "'%.60s' is not KEY=VALUE", text);
    *equals = '\0';
    char *name = text_trim(text);
    char *value = text_trim(equals + 1);
    char *dot = strchr(name, '.');
    if (dot)
        *dot = '\0';
    if (!(dot ? parse_target(name, override, error)
              : choose_target(name, selected, override, error)))
        return false;
    const size_t length = strlen(value);
    if (length > 1 && value[0] == '"' && value[length - 1] == '"' && !setting_unquote(value))
        return error_set(error, "the quote in the value is never closed");
    KeyId key;
    if (!key_look_up(dot ? dot + 1 : name, override->target, &key, error))
        return false;
    if (key == KEY_ID)
        return error_set(error, "a ball keeps its id; it can be set only where the ball is made");
    return setting_parse(key, value, &scene->pool, &override->setting, error);
}

bool scene_parse_override(Scene *scene, const char *text, BallId selected, Override *override,
                          Error *error)
{
    char *copy = memory_copy(text, strlen(text) + 1, 1);
    *override = (Override){0};
    const bool good = parse_override(scene, copy, selected, override, error);
    free(copy);
    return good;
}

bool scene_override(Scene *scene, const Override *override, Error *error)
{
    if (override->target == SECTION_WORLD) {
        settings_override(&scene->world, &override->setting);
        return true;
    }
    if (override->target == SECTION_FILL && scene->fill_count == 0)
        return error_set(error, "%s has no [fill] to take fill.%s", scene->name,
                         keys[override->setting.key].name);
    scene->overrides = memory_reserve(scene->overrides, &scene->override_capacity,
                                      scene->override_count + 1, sizeof(Override));
    scene->overrides[scene->override_count++] = *override;
    return true;
}

bool scene_blame(const Scene *scene, uint32_t line, Error *error)
{
    error->usage = line == 0;
    return line ? error_prefix(error, "%s:%u", scene->path, (unsigned)line)
                : error_prefix(error, "%s", scene->path);
}
