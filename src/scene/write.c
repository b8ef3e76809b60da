#include "scene/write.h"

#include "physics/collide/separate.h"
#include "scene/record.h"

#include <csv.h>
#include <string.h>

static void write_quoted(FILE *out, const char *text)
{
    fputc('"', out);
    for (; *text; text++) {
        if (*text == '"' || *text == '\\')
            fputc('\\', out);
        fputc(*text, out);
    }
    fputc('"', out);
}

static void write_setting(FILE *out, const Setting *setting)
{
    NumberText scratch;
    const char *value = setting_text(setting, &scratch);
    if (!*value)
        return;
    fputs(setting->key->name, out);
    fputs(" = ", out);
    if (setting->key->type == TYPE_TEXT)
        write_quoted(out, value);
    else
        fputs(value, out);
    fputc('\n', out);
}

/* Keys that the record does not store are taken from `others`, if they are there. */
static void write_section(FILE *out, const Section *section, const Record *record,
                          const Settings *others)
{
    fprintf(out, "[%s]\n", section->name);
    for (size_t i = 0; i < section->key_count; i++) {
        const Key *key = &section->keys[i];
        Setting setting;
        if (!(key->flags & IS_SAVED))
            continue;
        if (record_get(record, key, &setting))
            write_setting(out, &setting);
        for (size_t other = 0; !key_is_stored(key) && other < others->count; other++)
            if (others->given[other].key == key)
                write_setting(out, &others->given[other]);
    }
}

void scene_write(FILE *out, const Scene *scene, const World *world)
{
    Settings others = scene->world;
    settings_set(&others, KEY_FORMAT, SCENE_FORMAT);
    if (separate_survey(world).overlaps > 0)
        settings_set(&others, KEY_OVERLAP, OVERLAP_KEEP);
    else
        settings_remove(&others, schema_key(SECTION_WORLD, KEY_OVERLAP));
    fprintf(out, "# A carom scene, saved at t=%s. See carom-scene(5).",
            number_exact(world->time).text);
    for (const Section *section = schema; section < schema + SECTION_NONE; section++) {
        Record record;
        for (uint32_t i = 0; section->get && section->get(world, i, &record); i++) {
            fputc('\n', out);
            write_section(out, section, &record, &others);
        }
    }
}

/* A spreadsheet shows what follows an apostrophe as text, and never runs it as a formula. */
static void write_text_cell(FILE *out, const char *text)
{
    const char initial = text[strspn(text, " ")];
    char cell[LONGEST_TEXT + 2];
    const size_t length = (size_t)snprintf(cell, sizeof cell, "%s%s",
                                           initial && strchr("=+-@'", initial) ? "'" : "", text);
    if (strpbrk(cell, ",;\" "))
        csv_fwrite(out, cell, length);
    else
        fputs(cell, out);
}

static void write_cell(FILE *out, const Key *key, const Record *record)
{
    Setting setting;
    NumberText scratch;
    if (!record_get(record, key, &setting))
        return;
    if (key->type == TYPE_TEXT)
        write_text_cell(out, setting.value.text);
    else
        fputs(setting_text(&setting, &scratch), out);
}

void scene_write_table(FILE *out, const World *world)
{
    const Section *section = &schema[SECTION_BALL];
    const Key *columns[MOST_SECTION_KEYS];
    size_t count = 0;
    for (size_t i = 0; i < section->key_count; i++)
        if (section->keys[i].flags & IS_COLUMN)
            columns[count++] = &section->keys[i];
    for (size_t i = 0; i < count; i++)
        fprintf(out, "%s%c", columns[i]->name, i + 1 < count ? ',' : '\n');
    Record record;
    for (uint32_t ball = 0; section->get(world, ball, &record); ball++) {
        for (size_t i = 0; i < count; i++) {
            write_cell(out, columns[i], &record);
            fputc(i + 1 < count ? ',' : '\n', out);
        }
    }
}
