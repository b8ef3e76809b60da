#include "scene/override.h"

#include "base/memory.h"
#include "base/text.h"
#include "scene/lookup.h"

#include <assert.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

/* Lists the prefixes that take no id, and as an example the nearest that takes one. */
static bool refuse_prefix(const char *prefix, Error *error)
{
    SectionList plain = {""};
    const char *numbered = schema[SECTION_BALL].name;
    for (SectionKind kind = 0; kind < SECTION_NONE; kind++) {
        const char *name = schema[kind].name;
        const size_t used = strlen(plain.text);
        if (schema[kind].collective && kind != SECTION_WORLD)
            snprintf(plain.text + used, sizeof plain.text - used, " %s.KEY,", name);
        if (schema_find_key(kind, KEY_ID) &&
            text_slips(prefix, name) < text_slips(prefix, numbered))
            numbered = name;
    }
    return error_set(error, "'%.60s.' names nothing; write KEY,%s or %s2.KEY for %s 2", prefix,
                     plain.text, numbered, numbered);
}

static bool parse_target(const char *prefix, Override *override, Error *error)
{
    for (SectionKind kind = 0; kind < SECTION_NONE; kind++) {
        const size_t length = strlen(schema[kind].name);
        if (strncasecmp(prefix, schema[kind].name, length) != 0)
            continue;
        override->kind = kind;
        if (schema[kind].collective && !prefix[length])
            return true;
        const Key *key = schema_find_key(kind, KEY_ID);
        Setting id;
        if (key && setting_parse(key, prefix + length, NULL, &id, error)) {
            override->id = (uint32_t)id.value.range.low;
            return true;
        }
    }
    return refuse_prefix(prefix, error);
}

static bool choose_target(const char *name, BallId selected, Override *override, Error *error)
{
    int world_slips;
    int ball_slips;
    lookup_nearest_key(SECTION_WORLD, name, &world_slips);
    lookup_nearest_key(SECTION_BALL, name, &ball_slips);
    if (selected != NO_BALL && ball_slips < world_slips) {
        override->kind = SECTION_BALL;
        override->id = selected;
    }
    const SectionKind owner = lookup_owner(name);
    if (owner == SECTION_NONE || owner == SECTION_CONTACT || lookup_key(override->kind, name))
        return true;
    const char *spelt = lookup_key(owner, name)->name;
    return error_set(error, "%s is not a key of the world; write %s%s.%s", spelt,
                     schema[owner].name, schema[owner].collective ? "" : "1", spelt);
}

static bool parse(char *text, BallId selected, TextPool **pool, Override *override, Error *error)
{
    char *equals = strchr(text, '=');
    if (!equals)
        return error_set(error, "'%.60s' is not KEY=VALUE", text);
    *equals = '\0';
    char *name = text_trim(text);
    char *value = text_trim(equals + 1);
    char *dot = strchr(name, '.');
    if (dot)
        *dot = '\0';
    const char *key_name = lookup_full_name(dot ? dot + 1 : name);
    if (!(dot ? parse_target(name, override, error)
              : choose_target(key_name, selected, override, error)))
        return false;
    const size_t length = strlen(value);
    if (length > 1 && value[0] == '"' && value[length - 1] == '"' && !setting_unquote(value))
        return error_set(error, "the quote in the value is never closed");
    const Key *key = lookup_needed_key(override->kind, key_name, error);
    if (key && key->id == KEY_ID)
        return error_set(error, "%s %s keeps its id; it can be set only where the %s is made",
                         strchr("ae", *schema[override->kind].name) ? "an" : "a",
                         schema[override->kind].name, schema[override->kind].name);
    return key && setting_parse(key, value, pool, &override->setting, error);
}

static bool parse_copy(const char *text, BallId selected, TextPool **pool, Override *override,
                       Error *error)
{
    char *copy = memory_copy(text, strlen(text) + 1, 1);
    *override = (Override){.kind = SECTION_WORLD, .id = EVERY_ID};
    const bool good = parse(copy, selected, pool, override, error);
    free(copy);
    return good;
}

bool override_resolve(Setting *setting, TextPool **pool, Error *error)
{
    Assignment *assignment = &setting->value.assignment;
    if (setting->key->type != TYPE_ASSIGNMENT || assignment->parsed)
        return true;
    const char *text = text_skip_space(assignment->text);
    const size_t prefix = strcspn(text, ".=");
    if (text[prefix] == '.' && lookup_section(text, strcspn(text, ".0123456789")) == SECTION_NONE)
        return error_set(error,
                         "an event sets a thing by its id, such as ball2 or floor, not '%.*s'",
                         (int)prefix, text);
    Override *parsed = pool_reserve(pool, sizeof *parsed);
    if (!parse_copy(assignment->text, NO_BALL, pool, parsed, error))
        return false;
    const Key *key = parsed->setting.key;
    assert(key);
    if (parsed->kind == SECTION_FILL || (parsed->kind == SECTION_WORLD && !key_is_stored(key)))
        return error_set(error,
                         "an event cannot set %s%s, which counts only when the scene is opened",
                         parsed->kind == SECTION_FILL ? "a fill's " : "", key->name);
    if (parsed->kind == SECTION_EVENT)
        return error_set(error, "an event can remove another, but not change it");
    if (parsed->kind == SECTION_PROBE && key->id == KEY_NAME)
        return error_set(error,
                         "an event cannot rename a probe, as the columns of a report would change");
    assignment->parsed = parsed;
    return true;
}

bool override_parse(const char *text, BallId selected, TextPool **pool, Override *override,
                    Error *error)
{
    if (!parse_copy(text, selected, pool, override, error))
        return false;
    assert(override->setting.key);
    return override_resolve(&override->setting, pool, error);
}
