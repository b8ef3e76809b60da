#include "scene/setting.h"

#include "base/color.h"
#include "base/memory.h"
#include "base/number.h"
#include "base/text.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

const char *pool_keep(TextPool **pool, const char *text)
{
    const size_t size = strlen(text) + 1;
    TextPool *newest = memory_zeroed(1, sizeof *newest + size);
    newest->older = *pool;
    *pool = newest;
    text_defuse(memcpy(newest->text, text, size));
    return newest->text;
}

void pool_free(TextPool *pool)
{
    while (pool) {
        TextPool *older = pool->older;
        free(pool);
        pool = older;
    }
}

Setting setting_of(KeyId key, double value)
{
    return (Setting){.range = {value, value}, .key = key};
}

static bool parse_end(char *text, double *value)
{
    static const char typeset_minus[] = "\u2212";
    text = text_trim(text);
    if (strncmp(text, typeset_minus, sizeof typeset_minus - 1) == 0) {
        text += sizeof typeset_minus - 2;
        *text = '-';
    }
    return number_parse(text, value);
}

bool setting_parse_range(KeyId key, const char *text, Range *range, Error *error)
{
    const char *name = keys[key].name;
    char copy[LONGEST_TEXT + 1];
    const size_t length = strlen(text);
    if (length > LONGEST_TEXT)
        return error_set(error, "%s is longer than %d bytes", name, LONGEST_TEXT);
    char *dots = strstr(memcpy(copy, text, length + 1), "..");
    if (dots)
        *dots = '\0';
    const bool read = parse_end(copy, &range->low) &&
                      (!dots || (dots[2] != '.' && parse_end(dots + 2, &range->high)));
    if (!read)
        return error_set(error, "%s must be a finite number%s, not '%.60s'", name,
                         strchr(text, ',') ? " with a decimal point and no commas"
                         : dots            ? " or a range such as 0.4..0.6"
                                           : "",
                         text);
    if (!dots)
        range->high = range->low;
    else if (keys[key].type != TYPE_REAL || keys[key].sections == SECTION_WORLD)
        return error_set(error, "%s must be one number, not the range '%.60s'", name, text);
    return range->low <= range->high ||
           error_set(error, "the range '%.60s' of %s runs backwards; put the lower end first", text,
                     name);
}

static bool check_number(const Key *key, double value, Error *error)
{
    if (value >= key->least && value <= key->most &&
        (key->type != TYPE_WHOLE || value == floor(value)))
        return true;
    const NumberText given = number_exact(value);
    if (key->type == TYPE_WHOLE)
        return error_set(error, "%s must be a whole number from %.0f to %s, not %s", key->name,
                         key->least, number_exact(key->most).text, given.text);
    if (key->least > 0 && value <= 0)
        return error_set(error, "%s must be greater than 0, not %s", key->name, given.text);
    if (key->most == LARGEST_MAGNITUDE && key->least == 0 && value < 0)
        return error_set(error, "%s must be 0 or more, not %s", key->name, given.text);
    return error_set(
        error, "%s must be from %g to %g, not %s%s", key->name, key->least, key->most, given.text,
        key->most == LARGEST_MAGNITUDE ? ", or the arithmetic would overflow; choose other units"
                                       : "");
}

bool setting_check(const Setting *setting, Error *error)
{
    const Key *key = &keys[setting->key];
    if (setting->key == KEY_FORMAT && setting->range.low > SCENE_FORMAT)
        return error_set(error, "format %g needs a newer carom; this one reads format %d",
                         setting->range.low, SCENE_FORMAT);
    return check_number(key, setting->range.low, error) &&
           check_number(key, setting->range.high, error);
}

static bool parse_choice(KeyId key, const char *text, Setting *setting, Error *error)
{
    char list[128];
    unsigned index;
    if (!text_choose(text, keys[key].choices, &index, list, sizeof list))
        return error_set(error, "%s must be %s, not '%.60s'", keys[key].name, list, text);
    *setting = setting_of(key, index);
    return true;
}

static bool parse_color(const char *text, Setting *setting, Error *error)
{
    Color color;
    if (color_parse(text, &color)) {
        *setting = setting_of(KEY_COLOR, color);
        return true;
    }
    char list[256] = "";
    for (size_t i = 0; color_name(i); i++) {
        text_append(list, sizeof list, " ");
        text_append(list, sizeof list, color_name(i));
    }
    return error_set(error, "unknown colour '%.60s'; use #rrggbb or one of:%s", text, list);
}

bool setting_parse(KeyId key, const char *text, TextPool **pool, Setting *setting, Error *error)
{
    *setting = (Setting){.key = key};
    switch (keys[key].type) {
    case TYPE_CHOICE:
        return parse_choice(key, text, setting, error);
    case TYPE_COLOR:
        return parse_color(text, setting, error);
    case TYPE_TEXT:
        if (strlen(text) > LONGEST_TEXT)
            return error_set(error, "%s is longer than %d bytes", keys[key].name, LONGEST_TEXT);
        setting->text = pool_keep(pool, text);
        return true;
    default:
        return setting_parse_range(key, text, &setting->range, error) &&
               setting_check(setting, error);
    }
}

char *setting_unquote(char *text)
{
    char *kept = text;
    for (char *at = text + 1; *at; at++) {
        if (*at == '"') {
            *kept = '\0';
            return at + 1;
        }
        at += *at == '\\' && (at[1] == '"' || at[1] == '\\');
        *kept++ = *at;
    }
    return NULL;
}

static KeyId first_competitor(const Settings *settings, KeyId key)
{
    for (uint64_t left = keys[key].way == WAY_ONLY ? 0 : settings->given; left; left &= left - 1)
        if (keys_compete(key, (KeyId)__builtin_ctzll(left)))
            return (KeyId)__builtin_ctzll(left);
    return KEY_NONE;
}

bool settings_add(Settings *settings, const Setting *setting, Error *error)
{
    const char *name = keys[setting->key].name;
    if (settings_have(settings, setting->key))
        return error_set(error, "%s is given twice; keep one, or start a new section between them",
                         name);
    const KeyId rival = first_competitor(settings, setting->key);
    if (rival != KEY_NONE)
        return error_set(error, "%s and %s say the same thing in two ways; keep one",
                         keys[rival].name, name);
    settings_override(settings, setting);
    return true;
}

void settings_override(Settings *settings, const Setting *setting)
{
    for (KeyId rival; (rival = first_competitor(settings, setting->key)) != KEY_NONE;)
        settings->given &= ~((uint64_t)1 << rival);
    settings->of[setting->key] = *setting;
    settings->given |= (uint64_t)1 << setting->key;
}

/* Cuts the next `key=value` out of `*rest`. */
static bool take_word(char **rest, char **name, char **value, Error *error)
{
    char *equals = strchr(*rest, '=');
    if (!equals)
        return error_set(error, "'%.60s' is not KEY=VALUE", *rest);
    *equals = '\0';
    *name = text_trim(*rest);
    *value = equals + 1 + strspn(equals + 1, " ");
    if (**value == '"') {
        *rest = setting_unquote(*value);
        return *rest || error_set(error, "the quote in the value of %.60s is never closed", *name);
    }
    *rest = *value + strcspn(*value, " \t");
    if (*rest > *value && (*rest)[-1] == ',')
        (*rest)[-1] = '\0';
    if (**rest)
        *(*rest)++ = '\0';
    return true;
}

bool settings_parse(Settings *settings, const char *words, SectionKind section, TextPool **pool,
                    Error *error)
{
    char *copy = memory_copy(words, strlen(words) + 1, 1);
    char *rest = copy;
    bool good = true;
    while (good && *(rest += strspn(rest, " \t,"))) {
        char *name = rest;
        char *value = rest;
        KeyId key;
        Setting setting;
        good = take_word(&rest, &name, &value, error) && key_look_up(name, section, &key, error) &&
               setting_parse(key, value, pool, &setting, error) &&
               settings_add(settings, &setting, error);
    }
    free(copy);
    return good;
}

double settings_number(const Settings *settings, KeyId key)
{
    return settings_have(settings, key) ? settings->of[key].range.low : keys[key].preset;
}

double settings_draw(const Settings *settings, KeyId key, Random *random)
{
    if (settings_have(settings, key) && settings->of[key].range.high > settings->of[key].range.low)
        return random_between(random, settings->of[key].range.low, settings->of[key].range.high);
    return settings_number(settings, key);
}

const char *settings_text(const Settings *settings, KeyId key)
{
    return settings_have(settings, key) ? settings->of[key].text : "";
}
