#include "scene/lookup.h"

#include "base/scalar.h"
#include "base/text.h"

#include <limits.h>
#include <string.h>
#include <strings.h>

/* Other words for keys. Those of the status bar are taken in overrides; the rest only hint. */
static const struct {
    const char *word, *key;
    bool on_status_bar;
} synonyms[] = {
    {"e", "restitution", true},
    {"g", "gravity", true},
    {"wall", "wall_restitution", true},
    {"bounce", "restitution", false},
    {"elasticity", "restitution", false},
    {"cor", "restitution", false},
    {"mu", "friction", false},
    {"roughness", "friction", false},
    {"static_friction", "friction", false},
    {"rolling", "rolling_friction", false},
    {"rolling_resistance", "rolling_friction", false},
    {"tangential_restitution", "spin_restitution", false},
    {"drag", "linear_drag", false},
    {"damping", "linear_drag", false},
    {"air_resistance", "quadratic_drag", false},
    {"slope", "tilt", false},
    {"incline", "tilt", false},
    {"pulley", "over", false},
    {"gm", "attraction", false},
    {"belt", "slide", false},
    {"omega", "spin", false},
    {"rotation", "spin", false},
    {"angular_velocity", "spin", false},
    {"shape", "inertia", false},
    {"moment_of_inertia", "inertia", false},
    {"m", "mass", false},
    {"weight", "mass", false},
    {"r", "radius", false},
    {"size", "radius", false},
    {"diameter", "radius", false},
    {"v", "speed", false},
    {"velocity", "speed", false},
    {"direction", "angle", false},
    {"position", "x", false},
    {"label", "name", false},
    {"description", "about", false},
    {"n", "count", false},
    {"number", "count", false},
    {"balls", "count", false},
    {"kt", "temperature", false},
    {"temp", "temperature", false},
};

SectionList lookup_sections(void)
{
    SectionList list = {""};
    for (SectionKind kind = 0; kind < SECTION_NONE; kind++) {
        text_append(list.text, sizeof list.text,
                    kind == 0                 ? "["
                    : kind + 1 < SECTION_NONE ? ", ["
                                              : " or [");
        text_append(list.text, sizeof list.text, schema[kind].name);
        text_append(list.text, sizeof list.text, "]");
    }
    return list;
}

SectionKind lookup_section(const char *name, size_t length)
{
    for (SectionKind kind = 0; kind < SECTION_NONE; kind++)
        if (length == strlen(schema[kind].name) &&
            strncasecmp(name, schema[kind].name, length) == 0)
            return kind;
    return SECTION_NONE;
}

const Key *lookup_key(SectionKind kind, const char *name)
{
    for (size_t i = 0; i < schema[kind].key_count; i++) {
        const Key *key = &schema[kind].keys[i];
        if (strcasecmp(name, key->name) == 0 || (key->alias && strcasecmp(name, key->alias) == 0))
            return key;
    }
    return NULL;
}

const char *lookup_full_name(const char *name)
{
    for (size_t i = 0; i < COUNT_OF(synonyms); i++)
        if (synonyms[i].on_status_bar && strcasecmp(name, synonyms[i].word) == 0)
            return synonyms[i].key;
    return name;
}

static const Key *synonymous_key(SectionKind kind, const char *name)
{
    for (size_t i = 0; i < COUNT_OF(synonyms); i++)
        if (strcasecmp(name, synonyms[i].word) == 0)
            return lookup_key(kind, synonyms[i].key);
    return NULL;
}

/* Two slips at most, and one for every three letters, as all short words are near each other. */
static const Key *mistyped_key(SectionKind kind, const char *name)
{
    int slips;
    const Key *key = lookup_nearest_key(kind, name, &slips);
    return slips <= int_min(MOST_SLIPS, (int)strlen(key->name) / 3) ? key : NULL;
}

static void refuse_unknown_key(SectionKind kind, const char *name, Error *error)
{
    /* The section's own keys first. */
    for (unsigned step = 0; step < SECTION_NONE; step++) {
        const SectionKind owner = (kind + step) % SECTION_NONE;
        const Key *key = synonymous_key(owner, name);
        key = key ? key : mistyped_key(owner, name);
        if (key) {
            error_set(error, "unknown key '%.60s'; the nearest %s key is '%s'", name,
                      schema[owner].name, key->name);
            return;
        }
    }
    error_set(error, "unknown key '%.60s'; carom-scene(5) lists those of [%s]", name,
              schema[kind].name);
}

const Key *lookup_needed_key(SectionKind kind, const char *name, Error *error)
{
    const Key *key = lookup_key(kind, name);
    if (key)
        return key;
    const SectionKind owner = lookup_owner(name);
    if (owner == SECTION_NONE)
        refuse_unknown_key(kind, name, error);
    else
        error_set(error, "'%s' is a key of [%s], not of [%s]", lookup_key(owner, name)->name,
                  schema[owner].name, schema[kind].name);
    return NULL;
}

SectionKind lookup_owner(const char *name)
{
    SectionKind kind = 0;
    while (kind < SECTION_NONE && !lookup_key(kind, name))
        kind++;
    return kind;
}

const Key *lookup_nearest_key(SectionKind kind, const char *name, int *slips)
{
    const Key *nearest = schema[kind].keys;
    *slips = INT_MAX;
    for (size_t i = 0; i < schema[kind].key_count; i++) {
        const int distance = text_slips(name, schema[kind].keys[i].name);
        if (distance < *slips) {
            *slips = distance;
            nearest = &schema[kind].keys[i];
        }
    }
    return nearest;
}
