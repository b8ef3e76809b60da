/* A key with its value, and the settings of one section. */
#ifndef CAROM_SCENE_SETTING_H
#define CAROM_SCENE_SETTING_H

#include "base/random.h"
#include "scene/keys.h"

typedef struct {
    double low, high; /* equal, unless the value is to be drawn */
} Range;

typedef struct {
    union {
        Range range; /* also a whole number, a colour, or the index of a choice */
        const char *text;
    };
    uint32_t line; /* 0 if it did not come from the file */
    KeyId key;
} Setting;

typedef struct {
    Setting of[KEY_NONE];
    uint64_t given; /* a bit for each key */
} Settings;

/* Owns the texts of a scene, which its worlds point to. */
typedef struct TextPool {
    struct TextPool *older;
    char text[];
} TextPool;

const char *pool_keep(TextPool **pool, const char *text);
void pool_free(TextPool *pool);

Setting setting_of(KeyId key, double value);

/* Reads a number or a range `a..b`, with no check of its size. */
bool setting_parse_range(KeyId key, const char *text, Range *range, Error *error);

/* Checks a number, or both ends of a range, against the key's limits. */
bool setting_check(const Setting *setting, Error *error);

/* Reads and checks any value. */
bool setting_parse(KeyId key, const char *text, TextPool **pool, Setting *setting, Error *error);

/* Removes the quotes and escapes from the value that starts at `text`, in place. Returns what
 * follows the closing quote, or NULL if there is none. */
char *setting_unquote(char *text);

static inline bool settings_have(const Settings *settings, KeyId key)
{
    return settings->given >> key & 1;
}

/* Refuses a key that is there already, or that competes with one that is. */
bool settings_add(Settings *settings, const Setting *setting, Error *error);

/* Replaces the key and its competitors. */
void settings_override(Settings *settings, const Setting *setting);

/* Reads words such as `mass=2 name="big red"`. */
bool settings_parse(Settings *settings, const char *words, SectionKind section, TextPool **pool,
                    Error *error);

/* These give the key's default if it is not set. */
double settings_number(const Settings *settings, KeyId key);
double settings_draw(const Settings *settings, KeyId key, Random *random);
const char *settings_text(const Settings *settings, KeyId key);

#endif
