#include "scene/scene.h"

#include "base/memory.h"

#include <assert.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_WARNINGS = 20 };

Scene scene_new(const char *path)
{
    Scene scene = {.world.kind = SECTION_WORLD};
    scene.path = pool_keep(&scene.pool, path);
    const char *slash = strrchr(scene.path, '/');
    scene.name = slash ? slash + 1 : scene.path;
    return scene;
}

void scene_free(Scene *scene)
{
    free(scene->source.text);
    measurements_free(&scene->measured);
    free(scene->sections);
    free(scene->settings);
    free(scene->overrides);
    free(scene->warnings);
    pool_free(scene->pool);
    *scene = (Scene){0};
}

const char *scene_title(const Scene *scene)
{
    const char *title = settings_text(&scene->world, KEY_TITLE);
    return *title ? title : scene->name;
}

const char *scene_lost_on_saving(const Scene *scene, bool as_table)
{
    if (scene->measured.path == scene->path)
        return "measurements";
    if (as_table && !scene->source.is_only_balls)
        return "rules";
    if (scene->count_of_kind[SECTION_FILL] > 0)
        return "fills";
    for (size_t i = 0; i < scene->section_count; i++) {
        Settings settings;
        scene_read_section(scene, i, &settings);
        if (settings.kind == SECTION_BALL && scene->sections[i].line &&
            settings_have_range(&settings))
            return "ranges";
    }
    return scene->source.extras;
}

bool scene_add_section(Scene *scene, uint32_t line, const Settings *settings, Error *error)
{
    const SectionKind kind = settings->kind;
    assert(kind != SECTION_WORLD);
    if (section_is_side(kind) && scene->count_of_kind[kind] > 0)
        return error_set(error, "[%s] is given twice; put its keys in one section",
                         schema[kind].name);
    if (scene->count_of_kind[kind] == schema[kind].most)
        return error_set(error, "a scene may have at most %zu %ss", schema[kind].most,
                         schema[kind].name);
    scene->count_of_kind[kind]++;
    scene->sections = memory_reserve(scene->sections, &scene->section_capacity,
                                     scene->section_count + 1, sizeof(SceneSection));
    scene->sections[scene->section_count++] = (SceneSection){kind, line, scene->setting_count};
    scene->settings =
        memory_reserve(scene->settings, &scene->setting_capacity,
                       scene->setting_count + MOST_SECTION_KEYS, sizeof(PackedSetting));
    for (size_t i = 0; i < settings->count; i++) {
        const Setting *setting = &settings->given[i];
        scene->settings[scene->setting_count++] = (PackedSetting){
            setting->value, setting->line, (uint32_t)(setting->key - schema[kind].keys)};
    }
    return true;
}

void scene_read_section(const Scene *scene, size_t index, Settings *settings)
{
    assert(index < scene->section_count);
    const SceneSection *section = &scene->sections[index];
    const size_t end = index + 1 < scene->section_count ? section[1].first : scene->setting_count;
    settings_reset(settings, section->kind);
    for (size_t i = section->first; i < end; i++) {
        const PackedSetting *packed = &scene->settings[i];
        settings->given[settings->count++] =
            (Setting){&schema[section->kind].keys[packed->key], packed->value, packed->line};
    }
}

bool scene_override(Scene *scene, const Override *override, Error *error)
{
    if (override->kind == SECTION_WORLD) {
        settings_override(&scene->world, &override->setting);
        return true;
    }
    const char *section = schema[override->kind].name;
    if (override->id == EVERY_ID && !section_is_side(override->kind) &&
        scene->count_of_kind[override->kind] == 0)
        return error_set(error, "%s has no [%s] to take %s.%s", scene->name, section, section,
                         override->setting.key->name);
    scene->overrides = memory_reserve(scene->overrides, &scene->override_capacity,
                                      scene->override_count + 1, sizeof(Override));
    scene->overrides[scene->override_count++] = *override;
    return true;
}

bool scene_apply_overrides(const Scene *scene, uint32_t id, Settings *settings)
{
    bool any = false;
    for (size_t i = 0; i < scene->override_count; i++) {
        if (override_reaches(&scene->overrides[i], settings->kind, id)) {
            settings_override(settings, &scene->overrides[i].setting);
            any = true;
        }
    }
    return any;
}

bool scene_blame(const Scene *scene, uint32_t line, Error *error)
{
    error->usage = line == 0;
    return line ? error_prefix(error, "%s:%u", scene->path, (unsigned)line)
                : error_prefix(error, "%s", scene->path);
}

void scene_warn(Scene *scene, uint32_t line, const char *format, ...)
{
    Error warning;
    char text[sizeof warning.message];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    error_set(&warning, "%s", text);
    scene_blame(scene, line, &warning);
    scene_add_warning(scene, &warning);
}

void scene_add_warning(Scene *scene, const Error *warning)
{
    if (!*warning->message)
        return;
    if (++scene->warnings_given > MOST_WARNINGS) {
        error_set(&scene->warnings[MOST_WARNINGS - 1], "%s: and %zu more warnings", scene->path,
                  scene->warnings_given - (MOST_WARNINGS - 1));
        return;
    }
    scene->warnings = memory_reserve(scene->warnings, &scene->warning_capacity,
                                     scene->warning_count + 1, sizeof(Error));
    scene->warnings[scene->warning_count++] = *warning;
}
