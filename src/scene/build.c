#include "scene/build.h"

#include "base/memory.h"
#include "physics/collide/link_fit.h"
#include "physics/collide/separate.h"
#include "scene/assemble.h"
#include "scene/census.h"
#include "scene/events.h"
#include "scene/fields.h"
#include "scene/format.h"
#include "scene/links.h"
#include "scene/place/crystal.h"
#include "scene/place/fill.h"
#include "scene/record.h"

#include <assert.h>
#include <stdlib.h>

typedef struct {
    const Scene *scene;
    World *world;
    uint32_t total; /* balls, when all are made */
    Random random;
    uint32_t fill_ids[MOST_FILLS]; /* of those made so far */
    FillRegion fill_regions[MOST_FILLS];
    uint32_t fill_count, last_fill;
    const FillRegion **regions; /* each ball's; NULL for one that was told where to be */
} Builder;

/* Adds to the world what the scene's section at this index describes. */
typedef bool Maker(Builder *builder, size_t section, Error *error);

static bool count_balls(Builder *builder, Error *error)
{
    const Scene *scene = builder->scene;
    uint32_t last_fill = 0;
    for (size_t i = 0; i < scene->section_count; i++) {
        builder->total += census_balls_in(scene, i, &last_fill);
        if (builder->total > MOST_BALLS) {
            error_set(error, "a scene may have at most %d balls", MOST_BALLS);
            return scene_blame(scene, scene->sections[i].line, error);
        }
    }
    KeyId culprit;
    return fields_check_rules(&builder->world->rules, builder->total, &culprit, error) ||
           scene_blame(scene, settings_line(&scene->world, culprit, 0), error);
}

static bool set_ball(Builder *builder, uint32_t index, BallRecord record, const Settings *settings,
                     uint32_t line, Error *error)
{
    World *world = builder->world;
    fields_set_ball(&record, settings, &builder->random);
    world_set(world, index, &record);
    if (record.tag.id > world->last_id)
        world->last_id = record.tag.id;
    KeyId culprit = KEY_SPIN;
    return (fields_check_spin(record.spin, error) &&
            fields_check_ball(&world->rules, &record.ball, record.tag.id, &culprit, error)) ||
           scene_blame(builder->scene, settings_line(settings, culprit, line), error);
}

static bool make_ball(Builder *builder, size_t section, Error *error)
{
    const Scene *scene = builder->scene;
    World *world = builder->world;
    const uint32_t index = world->count++;
    Settings settings;
    scene_read_section(scene, section, &settings);
    const BallRecord record = fields_new_ball(world, index);
    const Setting *id = settings_find(&settings, KEY_ID);
    scene_apply_overrides(scene, id ? (BallId)id->value.range.low : record.tag.id, &settings);
    return set_ball(builder, index, record, &settings, scene->sections[section].line, error);
}

static bool has_fill(const Builder *builder, uint32_t id)
{
    for (uint32_t i = 0; i < builder->fill_count; i++)
        if (builder->fill_ids[i] == id)
            return true;
    return false;
}

static bool make_fill(Builder *builder, size_t section, Error *error)
{
    const Scene *scene = builder->scene;
    World *world = builder->world;
    const uint32_t first = world->count;
    Settings settings;
    bool overridden;
    const uint32_t id =
        census_read_fill(scene, section, &builder->last_fill, &settings, &overridden);
    if (has_fill(builder, id)) {
        error_set(error, "there is a fill%u already; ids must be unique", (unsigned)id);
        return scene_blame(scene, settings_line(&settings, KEY_ID, scene->sections[section].line),
                           error);
    }
    FillRegion *region = &builder->fill_regions[builder->fill_count];
    builder->fill_ids[builder->fill_count++] = id;
    if (!fill_make(world, &settings, builder->total, region, builder->regions, &builder->random,
                   error)) {
        scene_blame(scene, scene->sections[section].line, error);
        error->usage = overridden;
        return false;
    }
    for (uint32_t i = first; i < world->count && scene->override_count > 0; i++) {
        settings_reset(&settings, SECTION_BALL);
        if (scene_apply_overrides(scene, world->tags[i].id, &settings) &&
            !set_ball(builder, i, world_get(world, i), &settings, 0, error))
            return false;
        if (settings_find(&settings, KEY_X) || settings_find(&settings, KEY_Y))
            builder->regions[i] = NULL;
    }
    return true;
}

/* The apparatus comes first, and is not made here. */
static Maker *const makers[SECTION_NONE] = {
    [SECTION_BALL] = make_ball,
    [SECTION_FILL] = make_fill,
};

static int compare_keys(const void *left, const void *right)
{
    const uint64_t a = *(const uint64_t *)left;
    const uint64_t b = *(const uint64_t *)right;
    return (a > b) - (a < b);
}

/* The index of a ball whose id an earlier one has, or NO_INDEX. */
static uint32_t find_repeated_id(const World *world)
{
    uint32_t rising = 1;
    while (rising < world->count && world->tags[rising].id > world->tags[rising - 1].id)
        rising++;
    if (rising >= world->count)
        return NO_INDEX;
    uint64_t *sorted = memory_aligned(world->count, sizeof *sorted);
    for (uint32_t i = 0; i < world->count; i++)
        sorted[i] = (uint64_t)world->tags[i].id << 32 | i;
    qsort(sorted, world->count, sizeof *sorted, compare_keys);
    uint32_t repeat = NO_INDEX;
    for (uint32_t i = 1; i < world->count && repeat == NO_INDEX; i++)
        if (sorted[i] >> 32 == sorted[i - 1] >> 32)
            repeat = (uint32_t)sorted[i];
    free(sorted);
    return repeat;
}

static bool has_target(const Builder *builder, const Override *override)
{
    if (override->id == EVERY_ID)
        return true;
    if (override->kind == SECTION_FILL)
        return has_fill(builder, override->id);
    if (override->kind == SECTION_BALL)
        return world_find(builder->world, override->id) != NO_INDEX;
    return apparatus_find(&builder->world->apparatus,
                          (Thing){section_thing(override->kind), override->id}) != NULL;
}

static bool check_ids(const Builder *builder, Error *error)
{
    const Scene *scene = builder->scene;
    const World *world = builder->world;
    const uint32_t repeat = find_repeated_id(world);
    if (repeat != NO_INDEX) {
        error_set(error, "id %u is taken by an earlier ball; ids must be unique",
                  (unsigned)world->tags[repeat].id);
        return scene_blame(scene, census_line_of_ball(scene, repeat), error);
    }
    for (size_t i = 0; i < scene->override_count; i++) {
        const Override *override = &scene->overrides[i];
        if (!has_target(builder, override)) {
            error_set(error, "there is no %s %u to take %s", schema[override->kind].name,
                      (unsigned) override->id, override->setting.key->name);
            return scene_blame(scene, 0, error);
        }
    }
    return true;
}

/* What of the apparatus can be checked only once the balls are there. */
static bool check_with_balls(const Scene *scene, const World *world, Error *error)
{
    Culprit culprit = {SECTION_WORLD, 0, KEY_SOLVER};
    return (format_check_mirror(world, &scene->world, error) && check_box(world, &culprit, error) &&
            check_link_ends(world, &culprit, error) && check_springs(world, &culprit, error) &&
            events_check(world, &culprit, error)) ||
           assemble_blame(scene, culprit, error);
}

static bool hang_balls(const Scene *scene, World *world, Error *error)
{
    const PartList *links = &world->apparatus.lists[THING_LINK];
    for (uint32_t i = 0; i < links->count; i++) {
        const Ball *ball = links_hang(world, &links->parts[i].link);
        Culprit culprit = {SECTION_LINK, links->parts[i].tag.id, KEY_ANGLE};
        if (ball &&
            !fields_check_ball(&world->rules, ball, links->parts[i].link.a, &(KeyId){0}, error))
            return assemble_blame(scene, culprit, error);
    }
    return true;
}

static bool settle_overlaps(const Scene *scene, World *world, Error *warning, Error *error)
{
    const bool keep = (OverlapPolicy)settings_number(&scene->world, KEY_OVERLAP) == OVERLAP_KEEP;
    const Separation result = keep ? separate_count_overlaps(world) : separate_balls(world);
    if (result.succeeded && (keep || result.overlaps == 0))
        return true;
    const unsigned id = world->tags[result.first].id;
    if (result.succeeded)
        error_set(warning, "%zu starting overlap%s pushed apart, the first at ball %u",
                  result.overlaps, result.overlaps == 1 ? " was" : "s were", id);
    else
        error_set(error,
                  "ball %u and others overlap too much to be pushed apart; give each ball its own "
                  "x and y, a smaller radius, or a larger box",
                  id);
    scene_blame(scene, census_line_of_ball(scene, result.first),
                result.succeeded ? warning : error);
    return result.succeeded;
}

static bool fit_links(const Scene *scene, World *world, bool pushed_apart, Error *error)
{
    links_measure(world);
    Culprit culprit;
    if (check_link_lengths(world, &culprit, error)) {
        if (links_are_strained(world))
            link_fit_all(world, NO_BALL);
        return true;
    }
    if (pushed_apart)
        error_prefix(error, "once overlapping balls are pushed apart");
    return assemble_blame(scene, culprit, error);
}

static void warn_of_strain(const Builder *builder, Error *warning)
{
    const World *world = builder->world;
    const FillRegion *region = world->count > 0 ? builder->regions[0] : NULL;
    if (!region || region != builder->regions[world->count - 1])
        return;
    *warning = crystal_advice(world, region);
    if (!*warning->message)
        return;
    error_prefix(warning, "the box strains the balls' crystal, which raises the pressure");
    scene_blame(builder->scene, census_line_of_ball(builder->scene, 0), warning);
}

void scene_build_contacts(const Scene *scene, World *world)
{
    SavedContacts *contacts = &world->saved_contacts;
    if (scene->count_of_kind[SECTION_CONTACT] == 0)
        return;
    contacts->items = memory_resize(contacts->items, scene->count_of_kind[SECTION_CONTACT],
                                    sizeof *contacts->items);
    contacts->count = 0;
    for (size_t i = 0; i < scene->section_count; i++) {
        if (scene->sections[i].kind != SECTION_CONTACT)
            continue;
        Settings settings;
        scene_read_section(scene, i, &settings);
        SavedContact *contact = &contacts->items[contacts->count++];
        record_preset(contact, SECTION_CONTACT);
        record_apply(contact, &settings, &(Random){0});
    }
}

bool scene_build(const Scene *scene, World *world, Error *warning, Error *error)
{
    *world = (World){0};
    *warning = (Error){0};
    Builder builder = {.scene = scene,
                       .world = world,
                       .random = {(uint64_t)settings_number(&scene->world, KEY_SEED)}};
    record_preset(&world->rules, SECTION_WORLD);
    record_apply(&world->rules, &scene->world, &builder.random);
    if (!count_balls(&builder, error))
        return false;
    world_resize(world, builder.total);
    world->count = 0;
    builder.regions = (const FillRegion **)memory_zeroed(builder.total, sizeof(const FillRegion *));
    bool good = assemble_apparatus(scene, world, error);
    for (size_t i = 0; good && i < scene->section_count; i++)
        good =
            !makers[scene->sections[i].kind] || makers[scene->sections[i].kind](&builder, i, error);
    assert(!good || world->count == builder.total);
    world->last_id =
        (BallId)greater(world->last_id, settings_number(&scene->world, KEY_NEXT_ID) - 1);
    scene_build_contacts(scene, world);
    good = good && check_ids(&builder, error) && check_with_balls(scene, world, error) &&
           hang_balls(scene, world, error) && settle_overlaps(scene, world, warning, error) &&
           fit_links(scene, world, *warning->message != '\0', error);
    if (good && !*warning->message)
        warn_of_strain(&builder, warning);
    free((void *)builder.regions);
    if (!good)
        world_free(world);
    return good;
}
