#include "scene/record.h"

#include <assert.h>
#include <string.h>

static void write_member(void *record, Member member, const void *value, size_t size)
{
    assert(member.size == size);
    memcpy((char *)record + member.offset, value, size);
}

static void read_member(const void *record, Member member, void *value, size_t size)
{
    assert(member.size == size);
    memcpy(value, (const char *)record + member.offset, size);
}

static bool is_structured(const Key *key)
{
    return key->type == TYPE_POINTS || key->type == TYPE_THING || key->type == TYPE_PAIR ||
           key->type == TYPE_ASSIGNMENT;
}

/* Whether the member is a copy of the Value's own member for that type. */
static bool is_stored_as_is(const Key *key)
{
    return key->type == TYPE_TEXT || is_structured(key) || key->stored.size == sizeof(Range);
}

static inline void store(void *record, const Key *key, Value value, bool unset)
{
    if (is_stored_as_is(key)) {
        write_member(record, key->stored, &value, key->stored.size);
    } else if (key->stored.size == sizeof(double)) {
        /* What cannot be negative must not be -0 either. */
        const double real = key->least >= 0 ? value.range.low + 0.0 : value.range.low;
        write_member(record, key->stored, &real, sizeof real);
    } else {
        const uint32_t whole = (uint32_t)value.range.low;
        write_member(record, key->stored, &whole, sizeof whole);
    }
    if (key->unset.size > 0)
        write_member(record, key->unset, &unset, sizeof unset);
}

static Value default_of(const Key *key)
{
    if (key->type == TYPE_TEXT)
        return (Value){.text = ""};
    if (is_structured(key))
        return value_of(0); /* all zeros */
    return value_of(is_stored_as_is(key) ? UNSET : key->preset);
}

static void preset(void *record, const Key *key)
{
    if (key_is_stored(key))
        store(record, key, default_of(key), true);
}

void record_preset(void *record, SectionKind kind)
{
    for (size_t i = 0; i < schema[kind].key_count; i++)
        preset(record, &schema[kind].keys[i]);
}

void record_set(void *record, const Setting *setting)
{
    if (key_is_stored(setting->key))
        store(record, setting->key, setting->value, false);
}

void record_replace(void *record, SectionKind kind, const Setting *setting)
{
    for (size_t i = 0; i < schema[kind].key_count; i++)
        if (keys_compete(&schema[kind].keys[i], setting->key))
            preset(record, &schema[kind].keys[i]);
    record_set(record, setting);
}

void record_apply(void *record, const Settings *settings, Random *random)
{
    for (size_t i = 0; i < settings->count; i++) {
        const Setting *setting = &settings->given[i];
        if (key_is_stored(setting->key))
            store(record, setting->key,
                  setting->key->flags & IS_RANGED ? value_of(setting_draw(setting, random))
                                                  : setting->value,
                  false);
    }
}

static inline bool is_given(const Setting *setting)
{
    switch (setting->key->type) {
    case TYPE_TEXT:
        return true;
    case TYPE_POINTS:
        return setting->value.line.count > 0;
    case TYPE_THING:
        return setting->value.thing.kind != THING_NONE;
    case TYPE_PAIR:
        return setting->value.pair.a != NO_BALL;
    case TYPE_ASSIGNMENT:
        return setting->value.assignment.text != NULL;
    case TYPE_COLOR:
        return setting->value.range.low != NO_COLOR;
    default:
        return isfinite(setting->value.range.low) || isfinite(default_of(setting->key).range.low);
    }
}

bool record_get(const void *record, const Key *key, Setting *setting)
{
    bool unset = false;
    if (key->unset.size > 0)
        read_member(record, key->unset, &unset, sizeof unset);
    if (unset || !key_is_stored(key))
        return false;
    if (is_stored_as_is(key)) {
        *setting = (Setting){.key = key};
        read_member(record, key->stored, &setting->value, key->stored.size);
    } else if (key->stored.size == sizeof(double)) {
        double real;
        read_member(record, key->stored, &real, sizeof real);
        *setting = setting_of(key, real);
    } else {
        uint32_t whole;
        read_member(record, key->stored, &whole, sizeof whole);
        *setting = setting_of(key, whole);
    }
    return is_given(setting);
}

bool record_differs(const Key *key, const void *one, const void *other)
{
    Setting a;
    Setting b;
    const bool given = record_get(one, key, &a);
    return given != record_get(other, key, &b) || (given && !setting_equals(&a, &b));
}
