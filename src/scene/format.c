#include "scene/format.h"

#include "scene/override.h"
#include "scene/record.h"

bool format_omits(const Setting *setting)
{
    const Key *key = setting->key;
    if (key->type == TYPE_TEXT)
        return !*setting->value.text;
    if (key->type == TYPE_ASSIGNMENT)
        return !*setting->value.assignment.text;
    const Range range = setting->value.range;
    return key->flags & (IS_RARE | IS_FORMAT_3) &&
           (key_is_numeric(key) || key->type == TYPE_CHOICE) && range.low == key->preset &&
           range.high == key->preset;
}

static bool is_format_3(const Setting *setting)
{
    const Key *key = setting->key;
    if (key->flags & IS_FORMAT_3)
        return true;
    return key->value_is_format_3 && (key->value_is_format_3(setting->value.range.low) ||
                                      key->value_is_format_3(setting->value.range.high));
}

/* The name of the key that needs format 3, which may be one that an event sets; or NULL. */
static const char *reason_in(const Setting *setting)
{
    if (format_omits(setting))
        return NULL;
    if (setting->key->type == TYPE_ASSIGNMENT && setting->value.assignment.parsed)
        setting = &setting->value.assignment.parsed->setting;
    return is_format_3(setting) ? setting->key->name : NULL;
}

static const char *reason_in_sections(const World *world, SectionKind kind)
{
    const Section *section = &schema[kind];
    Record record;
    if (section->is_format_3 && schema_get(world, kind, 0, &record))
        return section->name;
    const Key *suspects[MOST_SECTION_KEYS];
    size_t count = 0;
    for (const Key *key = section->keys; key < section->keys + section->key_count; key++)
        if (key->flags & IS_FORMAT_3 || key->value_is_format_3 || key->type == TYPE_ASSIGNMENT)
            suspects[count++] = key;
    for (uint32_t i = 0; count > 0 && schema_get(world, kind, i, &record); i++) {
        if (kind == SECTION_BALL && world_is_vacant(world, i))
            continue;
        for (size_t suspect = 0; suspect < count; suspect++) {
            Setting setting;
            const char *reason =
                record_get(&record, suspects[suspect], &setting) ? reason_in(&setting) : NULL;
            if (reason)
                return reason;
        }
    }
    return NULL;
}

static bool needs_format_2(const World *world)
{
    for (uint32_t i = 0; (world->surfaces || world->spins) && i < world->count; i++)
        if (!world_is_vacant(world, i) &&
            !(surface_is_plain(world_surface(world, i)) && spin_is_plain(world_spin(world, i))))
            return true;
    const Rules *rules = &world->rules;
    return world->apparatus.used || rules->friction > 0 || rules->spin_restitution > 0 ||
           rules->rolling_friction > 0 || rules->deceleration > 0 || rules->stick;
}

SceneFormat format_needed(const World *world, const Settings *given, const char **reason)
{
    const char *found = NULL;
    for (size_t i = 0; !found && given && i < given->count; i++)
        if (!key_is_stored(given->given[i].key))
            found = reason_in(&given->given[i]);
    for (SectionKind kind = SECTION_WORLD; !found && kind < SECTION_NONE; kind++)
        found = reason_in_sections(world, kind);
    if (reason)
        *reason = found;
    return found ? FORMAT_3 : needs_format_2(world) ? FORMAT_2 : FORMAT_1;
}

bool format_check_mirror(const World *world, const Settings *given, Error *error)
{
    const char *reason;
    if (world->rules.solver != SOLVER_MIRROR || format_needed(world, given, &reason) == FORMAT_1)
        return true;
    return error_set(error,
                     "the mirror solver takes only plain balls in a plain box, with no %s%s; use "
                     "another solver",
                     reason ? "such use of " : "",
                     reason ? reason
                            : "apparatus, sticking, friction, spin, deceleration or restitution "
                              "of their own");
}
