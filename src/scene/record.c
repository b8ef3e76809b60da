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

static inline void store(void *record, const Key *key, Value value, bool unset)
{
    if (key->type == TYPE_TEXT) {
        write_member(record, key->stored, &value.text, sizeof value.text);
    } else if (key->type == TYPE_REAL) {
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

void record_preset(void *record, SectionKind kind)
{
    for (size_t i = 0; i < schema[kind].key_count; i++) {
        const Key *key = &schema[kind].keys[i];
        if (key_is_stored(key))
            store(record, key, key->type == TYPE_TEXT ? (Value){.text = ""} : value_of(key->preset),
                  true);
    }
}

void record_set(void *record, const Setting *setting)
{
    if (key_is_stored(setting->key))
        store(record, setting->key, setting->value, false);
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

bool record_get(const void *record, const Key *key, Setting *setting)
{
    bool unset = false;
    if (key->unset.size > 0)
        read_member(record, key->unset, &unset, sizeof unset);
    if (unset || !key_is_stored(key))
        return false;
    if (key->type == TYPE_TEXT) {
        *setting = (Setting){.key = key};
        read_member(record, key->stored, &setting->value.text, sizeof setting->value.text);
    } else if (key->type == TYPE_REAL) {
        double real;
        read_member(record, key->stored, &real, sizeof real);
        *setting = setting_of(key, real);
    } else {
        uint32_t whole;
        read_member(record, key->stored, &whole, sizeof whole);
        *setting = setting_of(key, whole);
    }
    return true;
}
