#include "scene/assemble.h"

#include "scene/parts.h"
#include "scene/record.h"

#include <stdlib.h>
#include <string.h>

/* Any will do that sets these draws apart from the fills'. */
static const uint64_t APPARATUS_STREAM = 0xd1b54a32d192ed03U;

uint32_t assemble_id(const Settings *settings, uint32_t *last)
{
    const Setting *given = settings_find(settings, KEY_ID);
    const uint32_t id = given ? (uint32_t)given->value.range.low : *last + (*last < HIGHEST_ID);
    if (id > *last)
        *last = id;
    return id;
}

bool assemble_blame(const Scene *scene, Culprit culprit, Error *error)
{
    if (culprit.kind == SECTION_WORLD)
        return scene_blame(scene, settings_line(&scene->world, culprit.key, 0), error);
    uint32_t last = 0;
    for (size_t i = 0; i < scene->section_count; i++) {
        if (scene->sections[i].kind != culprit.kind)
            continue;
        Settings settings;
        scene_read_section(scene, i, &settings);
        if (section_is_side(culprit.kind) || assemble_id(&settings, &last) == culprit.id) {
            scene_apply_overrides(scene, culprit.id, &settings);
            return scene_blame(
                scene, settings_line(&settings, culprit.key, scene->sections[i].line), error);
        }
    }
    return scene_blame(scene, 0, error);
}

Random assemble_random(const Scene *scene)
{
    return (Random){(uint64_t)settings_number(&scene->world, KEY_SEED) ^ APPARATUS_STREAM};
}

static bool seed_draws(const Scene *scene, Random *random, Error *error)
{
    const char *offset = settings_text(&scene->world, KEY_RANDOM_OFFSET);
    if (strlen(offset) > 2 * sizeof random->state ||
        offset[strspn(offset, "0123456789abcdefABCDEF")]) {
        error_set(error, "random_offset must be up to 16 hexadecimal digits, not '%.60s'", offset);
        return assemble_blame(scene, (Culprit){SECTION_WORLD, 0, KEY_RANDOM_OFFSET}, error);
    }
    *random = (Random){assemble_random(scene).state + strtoull(offset, NULL, 16)};
    return true;
}

static void set_all(void *record, const Settings *settings)
{
    for (size_t i = 0; i < settings->count; i++)
        record_set(record, &settings->given[i]);
}

static bool check_needed(const Settings *settings, Error *error)
{
    const Section *section = &schema[settings->kind];
    for (const Key *key = section->keys; key < section->keys + section->key_count; key++)
        if (key->flags & IS_NEEDED && !settings_find(settings, key->id))
            return error_set(error, "this [%s] needs the key %s", section->name, key->name);
    return true;
}

static bool make_part(const Scene *scene, size_t index, uint32_t *last, World *world, Error *error)
{
    Settings settings;
    scene_read_section(scene, index, &settings);
    const uint32_t line = scene->sections[index].line;
    const uint32_t highest = *last;
    const Thing thing = {section_thing(settings.kind), assemble_id(&settings, last)};
    if (thing.id <= highest && apparatus_find(&world->apparatus, thing)) {
        error_set(error, "there is a %s already; ids must be unique", schema_name(thing).text);
        return scene_blame(scene, settings_line(&settings, KEY_ID, line), error);
    }
    scene_apply_overrides(scene, thing.id, &settings);
    if (!check_needed(&settings, error))
        return scene_blame(scene, line, error);
    Part part = parts_new(&world->rules, thing);
    set_all(&part, &settings);
    if (part.kind == THING_SOURCE)
        source_plan(&part.source);
    apparatus_add(&world->apparatus, &part);
    return true;
}

static void make_side(const Scene *scene, Side side, Apparatus *apparatus)
{
    Settings settings = {.kind = section_of_side(side)};
    const bool written = scene->count_of_kind[settings.kind] > 0;
    for (size_t i = 0; written && i < scene->section_count; i++)
        if (scene->sections[i].kind == settings.kind)
            scene_read_section(scene, i, &settings);
    if (scene_apply_overrides(scene, EVERY_ID, &settings) || written)
        set_all(apparatus_describe(apparatus, side), &settings);
}

/* From the start, so that a report has the same quantities throughout. */
static void describe_sides_of_events(World *world)
{
    const PartList *events = &world->apparatus.lists[THING_EVENT];
    for (uint32_t i = 0; i < events->count; i++) {
        const Override *set = events->parts[i].event.set.parsed;
        if (set && section_is_side(set->kind) &&
            rules_has_side(&world->rules, section_side(set->kind)))
            apparatus_describe(&world->apparatus, section_side(set->kind));
    }
}

static bool brings_spin(const Setting *setting)
{
    const KeyId id = setting->key->id;
    const double plain = id == KEY_INERTIA ? DISK_INERTIA : 0;
    return (id == KEY_FRICTION || id == KEY_SPIN || id == KEY_INERTIA) &&
           (setting->value.range.low != plain || setting->value.range.high != plain);
}

static bool brings_drag(const Setting *setting)
{
    return setting->key->id == KEY_LINEAR_DRAG || setting->key->id == KEY_QUADRATIC_DRAG;
}

typedef bool SettingTest(const Setting *setting);

/* Whether a source or an event will give such a setting. */
static bool is_to_come(const Apparatus *apparatus, SettingTest *test, bool to_the_world)
{
    const PartList *events = &apparatus->lists[THING_EVENT];
    const PartList *sources = &apparatus->lists[THING_SOURCE];
    const Section *section = &schema[SECTION_SOURCE];
    for (uint32_t i = 0; i < events->count; i++) {
        const Override *set = events->parts[i].event.set.parsed;
        if (set && (to_the_world || set->kind != SECTION_WORLD) && test(&set->setting))
            return true;
    }
    Setting setting;
    for (uint32_t i = 0; i < sources->count; i++)
        for (const Key *key = section->keys; key < section->keys + section->key_count; key++)
            if (record_get(&sources->parts[i], key, &setting) && test(&setting))
                return true;
    return false;
}

/* From the start too, for the same reason. */
static void foresee_columns(World *world)
{
    if (world_has_friction(world) || is_to_come(&world->apparatus, brings_spin, true))
        world_allow_spin(world);
    if (is_to_come(&world->apparatus, brings_drag, false))
        world_allow_drag(world);
}

bool assemble_apparatus(const Scene *scene, World *world, Error *error)
{
    Apparatus *apparatus = &world->apparatus;
    uint32_t last_ids[SECTION_NONE] = {0};
    for (size_t i = 0; i < scene->section_count; i++) {
        const SectionKind kind = scene->sections[i].kind;
        if (section_is_part(kind) && !make_part(scene, i, &last_ids[kind], world, error))
            return false;
    }
    for (Side side = SIDE_LEFT; side < SIDE_NONE; side++)
        make_side(scene, side, apparatus);
    describe_sides_of_events(world);
    foresee_columns(world);
    apparatus_schedule(apparatus);
    Culprit culprit;
    if (!check_apparatus(world, &culprit, error))
        return assemble_blame(scene, culprit, error);
    if (apparatus->used)
        apparatus_prepare(apparatus);
    world_place_sides(world, 0);
    return (check_sources(world, &culprit, error) || assemble_blame(scene, culprit, error)) &&
           seed_draws(scene, &apparatus->random, error);
}
