#include "scene/setting.h"

#include "base/color.h"
#include "base/text.h"
#include "scene/lookup.h"
#include "scene/points.h"

#include <assert.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

static bool refuse_number(const Key *key, const char *text, Error *error)
{
    char words[64] = "";
    for (const NamedNumber *named = key->named; named && named->word; named++) {
        text_append(words, sizeof words, named->word);
        text_append(words, sizeof words, named[1].word ? ", " : " or ");
    }
    return error_set(error, "%s must be %sa finite number%s, not '%.60s'", key->name, words,
                     strchr(text, ',')    ? " with a decimal point and no commas"
                     : strstr(text, "..") ? " or a range such as 0.4..0.6"
                                          : "",
                     text);
}

static bool parse_named(const Key *key, const char *text, Range *range)
{
    for (const NamedNumber *named = key->named; named && named->word; named++) {
        if (strcasecmp(text, named->word) == 0) {
            *range = value_of(named->number).range;
            return true;
        }
    }
    return false;
}

bool setting_parse_range(const Key *key, const char *text, Range *range, Error *error)
{
    if (parse_named(key, text, range))
        return true;
    const char *name = key->name;
    char copy[LONGEST_TEXT + 1];
    const size_t length = strlen(text);
    if (length > LONGEST_TEXT)
        return error_set(error, "%s is longer than %d bytes", name, LONGEST_TEXT);
    char *dots = strstr(memcpy(copy, text, length + 1), "..");
    if (dots)
        *dots = '\0';
    Measure low;
    if (!unit_split(copy, &low))
        return refuse_number(key, text, error);
    Measure high = low;
    if (dots && (dots[2] == '.' || !unit_split(dots + 2, &high)))
        return refuse_number(key, text, error);
    if (dots && !(key->flags & IS_RANGED))
        return error_set(error, "%s must be one number, not the range '%.60s'", name, text);
    if (*low.unit && !*high.unit)
        return error_set(error, "the range '%.60s' of %s needs a unit at its end too", text, name);
    low.unit = *low.unit ? low.unit : high.unit;
    if (!unit_apply(key->unit, low, name, &range->low, error) ||
        !unit_apply(key->unit, high, name, &range->high, error))
        return false;
    return range->low <= range->high ||
           error_set(error, "the range '%.60s' of %s runs backwards; put the lower end first", text,
                     name);
}

const char *setting_word(const Key *key, double value)
{
    for (const NamedNumber *named = key->named; named && named->word; named++)
        if (named->number == value && value > key->most)
            return named->word;
    return NULL;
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
    const Key *key = setting->key;
    assert(key_is_numeric(key));
    if (key->id == KEY_FORMAT && setting->value.range.low > NEWEST_FORMAT)
        return error_set(error, "format %g needs a newer carom; this one reads up to format %d",
                         setting->value.range.low, NEWEST_FORMAT);
    return setting_word(key, setting->value.range.low) ||
           (check_number(key, setting->value.range.low, error) &&
            check_number(key, setting->value.range.high, error));
}

static bool parse_choice(const Key *key, const char *text, Setting *setting, Error *error)
{
    char list[128];
    unsigned index;
    if (!text_choose(text, key->choices, &index, list, sizeof list))
        return error_set(error, "%s must be %s, not '%.60s'", key->name, list, text);
    *setting = setting_of(key, index);
    return true;
}

static bool parse_color(const Key *key, const char *text, Setting *setting, Error *error)
{
    Color color;
    if (color_parse(text, &color)) {
        *setting = setting_of(key, color);
        return true;
    }
    char list[256] = "";
    for (size_t i = 0; color_name(i); i++) {
        text_append(list, sizeof list, " ");
        text_append(list, sizeof list, color_name(i));
    }
    return error_set(error, "unknown colour '%.60s'; use #rrggbb or one of:%s", text, list);
}

static bool parse_thing(const Key *key, const char *text, Thing *thing, Error *error)
{
    const size_t letters = strcspn(text, "0123456789");
    const SectionKind kind = lookup_section(text, letters);
    double id;
    if (section_is_side(kind))
        return error_set(error, "a side of the box cannot be removed");
    if (kind == SECTION_FILL)
        return error_set(error, "a fill only makes balls when the scene is opened; remove those by "
                                "their ids, such as ball2");
    if (section_thing(kind) == THING_NONE || !number_parse(text + letters, &id) || id < 1 ||
        id > HIGHEST_ID || id != floor(id))
        return error_set(error, "%s must name one thing, such as wall1 or ball2, not '%.60s'",
                         key->name, text);
    *thing = (Thing){section_thing(kind), (uint32_t)id};
    return true;
}

/* Reads an id such as 2 or ball2, and moves past it and what parts it from the next. */
static BallId next_ball_id(const char **text)
{
    const char *prefix = schema[SECTION_BALL].name;
    const char *digits = *text + (strncasecmp(*text, prefix, strlen(prefix)) ? 0 : strlen(prefix));
    const char *end = digits + strspn(digits, "0123456789");
    const unsigned long long id = end > digits ? strtoull(digits, NULL, 10) : NO_BALL;
    *text = end + strspn(end, " \t,");
    return id <= HIGHEST_ID ? (BallId)id : NO_BALL;
}

static bool parse_pair(const Key *key, const char *text, BallPair *pair, Error *error)
{
    const char *rest = text;
    pair->a = next_ball_id(&rest);
    pair->b = next_ball_id(&rest);
    return (pair->a != NO_BALL && pair->b != NO_BALL && pair->a != pair->b && !*rest) ||
           error_set(error, "%s must be the ids of two different balls, such as 1 2, not '%.60s'",
                     key->name, text);
}

bool setting_parse(const Key *key, const char *text, TextPool **pool, Setting *setting,
                   Error *error)
{
    *setting = (Setting){.key = key};
    switch (key->type) {
    case TYPE_CHOICE:
        return parse_choice(key, text, setting, error);
    case TYPE_COLOR:
        return parse_color(key, text, setting, error);
    case TYPE_POINTS:
        return points_parse(text, pool, &setting->value.line, error) &&
               (setting->value.line.count > (key->id == KEY_POINTS ? 1 : 0) ||
                error_set(error, key->id == KEY_POINTS
                                     ? "a wall needs two or more points, such as 0,6 7,2; for one "
                                       "point, use a [peg]"
                                     : "over needs one or more points, such as 7,6 9,6"));
    case TYPE_THING:
        return parse_thing(key, text, &setting->value.thing, error);
    case TYPE_PAIR:
        return parse_pair(key, text, &setting->value.pair, error);
    case TYPE_ASSIGNMENT:
    case TYPE_TEXT:
        if (strlen(text) > LONGEST_TEXT)
            return error_set(error, "%s is longer than %d bytes", key->name, LONGEST_TEXT);
        if (key->type == TYPE_TEXT)
            setting->value.text = pool_keep(pool, text);
        else
            setting->value.assignment = (Assignment){pool_keep(pool, text), NULL};
        return true;
    default:
        return setting_parse_range(key, text, &setting->value.range, error) &&
               setting_check(setting, error);
    }
}

const char *setting_text(const Setting *setting, NumberText *scratch)
{
    switch (setting->key->type) {
    case TYPE_TEXT:
        return setting->value.text;
    case TYPE_ASSIGNMENT:
        return setting->value.assignment.text;
    case TYPE_THING:
        *scratch = schema_name(setting->value.thing);
        return scratch->text;
    case TYPE_PAIR:
        snprintf(scratch->text, sizeof scratch->text, "%u %u", (unsigned)setting->value.pair.a,
                 (unsigned)setting->value.pair.b);
        return scratch->text;
    case TYPE_POINTS:
        snprintf(scratch->text, sizeof scratch->text, "%u points",
                 (unsigned)setting->value.line.count);
        return scratch->text;
    case TYPE_CHOICE:
        return setting->key->choices[(size_t)setting->value.range.low];
    case TYPE_COLOR:
        memcpy(scratch->text, color_text((Color)setting->value.range.low).text, sizeof(ColorText));
        return scratch->text;
    default: {
        const char *word = setting_word(setting->key, setting->value.range.low);
        *scratch = number_exact(setting->value.range.low);
        return word ? word : scratch->text;
    }
    }
}

bool setting_equals(const Setting *one, const Setting *other)
{
    const Value *a = &one->value;
    const Value *b = &other->value;
    NumberText scratch[2];
    if (one->key != other->key)
        return false;
    if (key_is_numeric(one->key) || one->key->type == TYPE_COLOR)
        return a->range.low == b->range.low && a->range.high == b->range.high;
    if (one->key->type != TYPE_POINTS)
        return strcmp(setting_text(one, &scratch[0]), setting_text(other, &scratch[1])) == 0;
    bool same = a->line.count == b->line.count;
    for (uint32_t i = 0; same && i < a->line.count; i++)
        same = vec2_equal(a->line.points[i], b->line.points[i]);
    return same;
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
