#include "scene/settings.h"

#include "base/memory.h"
#include "base/text.h"
#include "scene/lookup.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

static const char *const clashes[] = {
    [GIVES_VELOCITY] = "say the same thing in two ways",
    [GIVES_MASS] = "say the same thing in two ways",
    [GIVES_TRAVEL] = "cannot go together, as a side is a piston or a shaker",
    [GIVES_SHAPE] = "cannot go together, as a pocket is a rectangle or a circle",
    [GIVES_DEED] = "cannot go together, as an event does one thing",
    [GIVES_END] = "cannot go together, as a link ends at a ball or at a pivot",
};

static void insert(Settings *settings, const Setting *setting)
{
    const Section *section = &schema[settings->kind];
    assert(setting->key >= section->keys && setting->key < section->keys + section->key_count);
    assert(settings->count < MOST_SECTION_KEYS);
    size_t at = settings->count++;
    for (; at > 0 && settings->given[at - 1].key > setting->key; at--)
        settings->given[at] = settings->given[at - 1];
    settings->given[at] = *setting;
}

bool settings_add(Settings *settings, const Setting *setting, Error *error)
{
    const Key *key = setting->key;
    for (size_t i = 0; i < settings->count; i++) {
        const Key *earlier = settings->given[i].key;
        if (earlier == key)
            return error_set(error,
                             "%s is given twice; keep one, or start a new section between them",
                             key->name);
        if (keys_compete(earlier, key))
            return error_set(error, "%s and %s %s; keep one", earlier->name, key->name,
                             clashes[key->gives]);
    }
    insert(settings, setting);
    return true;
}

void settings_remove(Settings *settings, const Key *key)
{
    size_t kept = 0;
    for (size_t i = 0; i < settings->count; i++)
        if (settings->given[i].key != key && !keys_compete(settings->given[i].key, key))
            settings->given[kept++] = settings->given[i];
    settings->count = kept;
}

void settings_drop(Settings *settings, const Setting *setting)
{
    for (size_t at = (size_t)(setting - settings->given) + 1; at < settings->count; at++)
        settings->given[at - 1] = settings->given[at];
    settings->count--;
}

const Setting *settings_find_key(const Settings *settings, const Key *key)
{
    for (size_t i = 0; i < settings->count; i++)
        if (settings->given[i].key == key)
            return &settings->given[i];
    return NULL;
}

bool settings_have_range(const Settings *settings)
{
    for (size_t i = 0; i < settings->count; i++)
        if (setting_is_range(&settings->given[i]))
            return true;
    return false;
}

void settings_override(Settings *settings, const Setting *setting)
{
    settings_remove(settings, setting->key);
    insert(settings, setting);
}

void settings_set(Settings *settings, KeyId id, double number)
{
    const Setting setting = setting_of(schema_key(settings->kind, id), number);
    settings_override(settings, &setting);
}

/* A value is one word, but a real one runs up to the next key, so that a unit may follow it. */
static size_t value_length(const Key *key, const char *value)
{
    const size_t word = strcspn(value, " \t");
    if (key->type != TYPE_REAL)
        return word;
    size_t length = strcspn(value, "=");
    if (value[length]) {
        while (length > 0 && strchr(" \t", value[length - 1]))
            length--;
        while (length > 0 && !strchr(" \t", value[length - 1]))
            length--;
    }
    while (length > 0 && strchr(" \t,", value[length - 1]))
        length--;
    return length > word ? length : word;
}

/* Ends the value in place. Returns what follows it, or NULL if a quote is left open. */
static char *cut_value(const Key *key, char *value)
{
    if (*value == '"')
        return setting_unquote(value);
    char *rest = value + value_length(key, value);
    if (rest > value && rest[-1] == ',')
        rest[-1] = '\0';
    if (*rest)
        *rest++ = '\0';
    return rest;
}

/* Takes the next `key=value` out of `*rest`. */
static bool add_word(Settings *settings, char **rest, TextPool **pool, Error *error)
{
    char *equals = strchr(*rest, '=');
    if (!equals)
        return error_set(error, "'%.60s' is not KEY=VALUE", *rest);
    *equals = '\0';
    const Key *key = lookup_needed_key(settings->kind, text_trim(*rest), error);
    if (!key)
        return false;
    char *value = equals + 1 + strspn(equals + 1, " ");
    char *after = cut_value(key, value);
    if (!after)
        return error_set(error, "the quote in the value of %s is never closed", key->name);
    *rest = after;
    Setting setting;
    return setting_parse(key, value, pool, &setting, error) &&
           settings_add(settings, &setting, error);
}

bool settings_parse(Settings *settings, const char *words, TextPool **pool, Error *error)
{
    char *copy = memory_copy(words, strlen(words) + 1, 1);
    char *rest = copy;
    bool good = true;
    while (good && *(rest += strspn(rest, " \t,")))
        good = add_word(settings, &rest, pool, error);
    free(copy);
    return good;
}

Range settings_range(const Settings *settings, KeyId id)
{
    const Setting *setting = settings_find(settings, id);
    return (setting ? setting->value : value_of(schema_key(settings->kind, id)->preset)).range;
}

double settings_number(const Settings *settings, KeyId id)
{
    return settings_range(settings, id).low;
}

double settings_draw(const Settings *settings, KeyId id, Random *random)
{
    const Setting *setting = settings_find(settings, id);
    return setting ? setting_draw(setting, random) : schema_key(settings->kind, id)->preset;
}

const char *settings_text(const Settings *settings, KeyId id)
{
    const Setting *setting = settings_find(settings, id);
    return setting ? setting->value.text : "";
}
