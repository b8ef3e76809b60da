#include "scene/names.h"

#include "base/text.h"
#include "scene/assemble.h"
#include "scene/census.h"
#include "scene/lookup.h"

#include <limits.h>
#include <stdio.h>
#include <string.h>

enum { MOST_IDS_TO_COMPARE = 100 };

typedef struct {
    const char *wanted;
    Subject found[2];
    size_t count;
    char nearest[64];
    int slips;
} Search;

NumberText names_id_of(Subject subject)
{
    NumberText name;
    snprintf(name.text, sizeof name.text, subject.id > 0 ? "%s%u" : "%s", schema[subject.kind].name,
             (unsigned)subject.id);
    return name;
}

static void compare(Search *search, const char *name)
{
    const int slips = text_slips(search->wanted, name);
    if (slips < search->slips) {
        search->slips = slips;
        snprintf(search->nearest, sizeof search->nearest, "%s", name);
    }
}

static void consider(Search *search, const char *name, Subject subject)
{
    if (*name && strcmp(name, search->wanted) == 0) {
        if (search->count < COUNT_OF(search->found))
            search->found[search->count++] = subject;
    } else if (*name) {
        compare(search, name);
    }
    if (subject.id <= MOST_IDS_TO_COMPARE)
        compare(search, names_id_of(subject).text);
}

static bool conclude(Search *search, Subject *subject, Error *error)
{
    *subject = search->found[0];
    if (search->count > 1)
        return error_set(error, "%s and %s are both called '%.60s'; use an id",
                         names_id_of(search->found[0]).text, names_id_of(search->found[1]).text,
                         search->wanted);
    if (search->count == 1)
        return true;
    for (Side side = SIDE_LEFT; side < SIDE_NONE; side++)
        compare(search, side_names[side]);
    return search->slips <= MOST_SLIPS
               ? error_set(error, "nothing is called '%.60s'; did you mean %s?", search->wanted,
                           search->nearest)
               : error_set(error,
                           "nothing is called '%.60s'; use a name, a side, or an id such as %s",
                           search->wanted, "ball2 or wall1");
}

/* Such as wall1 or floor. */
static bool parse_id(const char *name, Subject *subject)
{
    const size_t letters = strcspn(name, "0123456789");
    const char *digits = name + letters;
    const SectionKind kind = lookup_section(name, letters);
    double id = 0;
    const bool good = section_is_side(kind)
                          ? !*digits
                          : section_thing(kind) != THING_NONE &&
                                !digits[strspn(digits, "0123456789")] &&
                                number_parse(digits, &id) && id >= 1 && id <= HIGHEST_ID;
    if (good)
        *subject = (Subject){kind, (uint32_t)id};
    return good;
}

static bool is_there(const World *world, Subject subject)
{
    if (section_is_side(subject.kind))
        return rules_has_side(&world->rules, section_side(subject.kind));
    if (subject.kind != SECTION_BALL)
        return apparatus_find(&world->apparatus, (Thing){section_thing(subject.kind), subject.id});
    return subject.id > world->last_id ? world->apparatus.lists[THING_SOURCE].count > 0
                                       : world_find(world, subject.id) != NO_INDEX;
}

bool names_find(const World *world, const char *name, Subject *subject, Error *error)
{
    if (parse_id(name, subject))
        return is_there(world, *subject) || error_set(error, "this world has no %.60s", name);
    Search search = {name, .slips = INT_MAX};
    for (uint32_t i = 0; i < world->count; i++)
        consider(&search, world->tags[i].name, (Subject){SECTION_BALL, world->tags[i].id});
    for (ThingKind kind = THING_WALL; kind < THING_BALL; kind++) {
        const PartList *list = &world->apparatus.lists[kind];
        for (uint32_t i = 0; i < list->count; i++)
            consider(&search, list->parts[i].tag.name,
                     (Subject){section_of_thing(kind), list->parts[i].tag.id});
    }
    return conclude(&search, subject, error);
}

bool names_find_in_scene(const Scene *scene, const char *name, Subject *subject, Error *error)
{
    if (parse_id(name, subject))
        return true;
    Search search = {name, .slips = INT_MAX};
    uint32_t last[SECTION_NONE] = {0};
    for (size_t i = 0; i < scene->section_count; i++) {
        const SectionKind kind = scene->sections[i].kind;
        if (kind == SECTION_FILL)
            last[SECTION_BALL] += census_balls_in(scene, i, &last[SECTION_FILL]);
        if (section_thing(kind) == THING_NONE)
            continue;
        Settings settings;
        scene_read_section(scene, i, &settings);
        const uint32_t id = assemble_id(&settings, &last[kind]);
        scene_apply_overrides(scene, id, &settings);
        consider(&search, settings_text(&settings, KEY_NAME), (Subject){kind, id});
    }
    return conclude(&search, subject, error);
}

bool names_parse_override(const char *text, BallId selected, Scene *scene, const World *world,
                          Override *override, Error *error)
{
    const char *dot = memrchr(text, '.', strcspn(text, "="));
    char prefix[LONGEST_TEXT + 1];
    snprintf(prefix, sizeof prefix, "%.*s", dot ? (int)(dot - text) : 0, text);
    const char *name = text_trim(prefix);
    const size_t letters = strcspn(name, "0123456789");
    const SectionKind kind = lookup_section(name, letters);
    const bool is_id = kind != SECTION_NONE && (schema[kind].collective || name[letters]);
    Subject subject;
    if (!dot || is_id ||
        !(world ? names_find(world, name, &subject, error)
                : names_find_in_scene(scene, name, &subject, error)))
        return (!dot || kind != SECTION_NONE) &&
               override_parse(text, selected, &scene->pool, override, error);
    const size_t size = NUMBER_ROOM + strlen(dot) + 1;
    char *by_id = pool_reserve(&scene->pool, size);
    snprintf(by_id, size, "%s%s", names_id_of(subject).text, dot);
    return override_parse(by_id, selected, &scene->pool, override, error);
}
