/* A key with its value: from text, checked, and back to text. */
#ifndef CAROM_SCENE_SETTING_H
#define CAROM_SCENE_SETTING_H

#include "base/error.h"
#include "base/number.h"
#include "base/pool.h"
#include "base/random.h"
#include "physics/model/part.h"
#include "scene/keys.h"

typedef union {
    Range range; /* also a whole number, a colour, or the index of a choice */
    const char *text;
    Polyline line;
    Thing thing;
    BallPair pair;
    Assignment assignment; /* override_resolve parses it */
} Value;

typedef struct {
    const Key *key;
    Value value;
    uint32_t line; /* 0 if it did not come from the file */
} Setting;

static inline Value value_of(double number)
{
    return (Value){.range = {number, number}};
}

static inline Setting setting_of(const Key *key, double number)
{
    return (Setting){.key = key, .value = value_of(number)};
}

static inline bool setting_is_range(const Setting *setting)
{
    return setting->key->type == TYPE_REAL && setting->value.range.high > setting->value.range.low;
}

/* Whether they have the same key and value. */
bool setting_equals(const Setting *one, const Setting *other);

/* A single number uses up no draw. */
static inline double setting_draw(const Setting *setting, Random *random)
{
    const Range range = setting->value.range;
    return range.high > range.low ? random_between(random, range.low, range.high) : range.low;
}

/* Reads a number, a word for one, a fraction or a range `a..b`, and converts any unit. Its size is
 * not checked. */
bool setting_parse_range(const Key *key, const char *text, Range *range, Error *error);

/* The word that must be written for this number, such as "block"; or NULL. */
const char *setting_word(const Key *key, double value);

/* Checks a number, or both ends of a range, against the key's limits. */
bool setting_check(const Setting *setting, Error *error);

/* Reads and checks any value. */
bool setting_parse(const Key *key, const char *text, TextPool **pool, Setting *setting,
                   Error *error);

/* A single value as text that reads back unchanged. It may be kept in `scratch`.
 * Of points, it gives only their number. */
const char *setting_text(const Setting *setting, NumberText *scratch);

/* Removes the quotes and escapes from the value that starts at `text`, in place. Returns what
 * follows the closing quote, or NULL if there is none. */
char *setting_unquote(char *text);

#endif
