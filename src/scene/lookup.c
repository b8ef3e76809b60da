#include "scene/lookup.h"

#include "base/text.h"

#include <limits.h>
#include <string.h>
#include <strings.h>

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

const Key *lookup_needed_key(SectionKind kind, const char *name, Error *error)
{
    const Key *key = lookup_key(kind, name);
    if (key)
        return key;
    const SectionKind owner = lookup_owner(name);
    int slips;
    if (owner == SECTION_NONE)
        error_set(error, "unknown key '%.60s'; the nearest %s key is '%s'", name, schema[kind].name,
                  lookup_nearest_key(kind, name, &slips)->name);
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
