/* The keys that one section was given. */
#ifndef CAROM_SCENE_SETTINGS_H
#define CAROM_SCENE_SETTINGS_H

#include "scene/schema.h"
#include "scene/setting.h"

typedef struct {
    SectionKind kind;
    size_t count;
    Setting given[MOST_SECTION_KEYS]; /* in the schema's order, whatever order they came in */
} Settings;

static inline void settings_reset(Settings *settings, SectionKind kind)
{
    settings->kind = kind;
    settings->count = 0;
}

/* NULL if the key was not given. */
static inline const Setting *settings_find(const Settings *settings, KeyId id)
{
    for (size_t i = 0; i < settings->count; i++)
        if (settings->given[i].key->id == id)
            return &settings->given[i];
    return NULL;
}

/* The same for a key that may have no id. */
const Setting *settings_find_key(const Settings *settings, const Key *key);

bool settings_have_range(const Settings *settings);

/* The line on which the key was given, or `otherwise`; that for KEY_NONE too. */
static inline uint32_t settings_line(const Settings *settings, KeyId id, uint32_t otherwise)
{
    const Setting *setting = id == KEY_NONE ? NULL : settings_find(settings, id);
    return setting ? setting->line : otherwise;
}

/* Refuses a key that is there already, or that competes with one that is. */
bool settings_add(Settings *settings, const Setting *setting, Error *error);

/* These replace the key and its competitors. */
void settings_override(Settings *settings, const Setting *setting);
void settings_set(Settings *settings, KeyId id, double number);

/* Takes out the key and its competitors. */
void settings_remove(Settings *settings, const Key *key);

/* Takes out one of its own settings, and no other. */
void settings_drop(Settings *settings, const Setting *setting);

/* Adds words such as `mass=2 name="big red"`. */
bool settings_parse(Settings *settings, const char *words, TextPool **pool, Error *error);

/* These give the key's default if it was not given. */
Range settings_range(const Settings *settings, KeyId id);
double settings_number(const Settings *settings, KeyId id);
double settings_draw(const Settings *settings, KeyId id, Random *random);
const char *settings_text(const Settings *settings, KeyId id);

#endif
