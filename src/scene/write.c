#include "scene/write.h"

#include "physics/collide/separate.h"
#include "scene/assemble.h"
#include "scene/events.h"
#include "scene/format.h"
#include "scene/links.h"
#include "scene/parts.h"
#include "scene/points.h"
#include "scene/record.h"

#include <csv.h>
#include <inttypes.h>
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

void scene_write_value(FILE *out, const Setting *setting)
{
    const Key *key = setting->key;
    NumberText scratch;
    const char *value = setting_text(setting, &scratch);
    if (key->type == TYPE_TEXT || key->type == TYPE_ASSIGNMENT)
        write_quoted(out, value);
    else if (key->type == TYPE_POINTS)
        points_write(out, setting->value.line);
    else
        fputs(value, out);
    if (setting_is_range(setting))
        fprintf(out, "..%s", number_exact(setting->value.range.high).text);
}

void scene_write_setting(FILE *out, const Setting *setting)
{
    fputs(setting->key->name, out);
    fputs(" = ", out);
    scene_write_value(out, setting);
    fputc('\n', out);
}

void scene_write_section(FILE *out, SectionKind kind, const Record *record, const Settings *others)
{
    const Section *section = &schema[kind];
    fprintf(out, "[%s]\n", section->name);
    for (const Key *key = section->keys; key < section->keys + section->key_count; key++) {
        Setting stored;
        const Setting *setting = record_get(record, key, &stored) ? &stored
                                 : others && !key_is_stored(key)  ? settings_find_key(others, key)
                                                                  : NULL;
        if (setting && key->flags & IS_SAVED && !format_omits(setting))
            scene_write_setting(out, setting);
    }
}

/* Describes the same future with the world's time as time 0. */
static void shift_to_now(const World *world, SectionKind kind, Record *record)
{
    if (section_is_side(kind))
        record->side = parts_side_at(world, section_side(kind), world->time);
    if (kind == SECTION_EVENT)
        record->part.event.time = greater(record->part.event.time - world->time, 0);
    if (kind == SECTION_SOURCE)
        record->part.source.start = parts_wait_of(&record->part.source, world->time);
}

/* The keys of the world that its rules do not hold. They may point into `offset`. */
static Settings other_keys(const Scene *scene, const World *world, NumberText *offset)
{
    Settings others = scene->world;
    const Key *offset_key = schema_key(SECTION_WORLD, KEY_RANDOM_OFFSET);
    settings_remove(&others, schema_key(SECTION_WORLD, KEY_OVERLAP));
    settings_remove(&others, schema_key(SECTION_WORLD, KEY_NEXT_ID));
    settings_remove(&others, offset_key);
    settings_set(&others, KEY_FORMAT, format_needed(world, &others, NULL));
    if (separate_count_overlaps(world).overlaps > 0)
        settings_set(&others, KEY_OVERLAP, OVERLAP_KEEP);
    if (world->apparatus.lists[THING_SOURCE].count > 0)
        settings_set(&others, KEY_NEXT_ID, world->last_id + 1.0);
    const uint64_t drawn = world->apparatus.random.state - assemble_random(scene).state;
    snprintf(offset->text, sizeof offset->text, "%" PRIx64, drawn);
    if (world->apparatus.used && drawn != 0)
        settings_override(&others, &(Setting){.key = offset_key, .value.text = offset->text});
    return others;
}

void scene_write(FILE *out, const Scene *scene, const World *world)
{
    /* An event for a ball that is gone, or an overstretched link, would keep the file from opening.
     */
    World saved = *world;
    apparatus_walk(&saved.apparatus, &(Walk){.kind = WALK_COPY});
    events_forget_lost_balls(&saved);
    links_refit(&saved);
    NumberText offset;
    const Settings others = other_keys(scene, &saved, &offset);
    fprintf(out, SAVED_SCENE_MARK ", saved at t=%s. See carom-scene(5).",
            number_exact(world->time).text);
    for (SectionKind kind = SECTION_WORLD; kind < SECTION_NONE; kind++) {
        Record record;
        for (uint32_t i = 0; schema_get(&saved, kind, i, &record); i++) {
            shift_to_now(&saved, kind, &record);
            fputc('\n', out);
            scene_write_section(out, kind, &record, &others);
        }
    }
    apparatus_walk(&saved.apparatus, &(Walk){.kind = WALK_FREE});
}

/* A spreadsheet shows what follows an apostrophe as text. */
void scene_write_text_cell(FILE *out, const char *text)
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

/* Numbers and short words gather in a row, to be written at once. Returns its new end. */
static char *add_cell(FILE *out, char *row, char *end, const Setting *setting, int digits)
{
    NumberText scratch;
    if (key_is_numeric(setting->key) && !setting_word(setting->key, setting->value.range.low))
        return number_write(end, setting->value.range.low,
                            setting->key->type == TYPE_REAL ? digits : ALL_DIGITS);
    if (setting->key->type != TYPE_TEXT)
        return stpcpy(end, setting_text(setting, &scratch));
    if (!*setting->value.text)
        return end;
    fwrite(row, 1, (size_t)(end - row), out);
    scene_write_text_cell(out, setting->value.text);
    return row;
}

static void write_row(FILE *out, const Key *const *columns, size_t count, const Record *record,
                      int digits)
{
    char row[MOST_SECTION_KEYS * NUMBER_ROOM];
    char *end = row;
    for (size_t i = 0; i < count; i++) {
        Setting setting;
        if (record_get(record, columns[i], &setting))
            end = add_cell(out, row, end, &setting, digits);
        *end++ = i + 1 < count ? ',' : '\n';
    }
    fwrite(row, 1, (size_t)(end - row), out);
}

static bool any_ball_has(const World *world, KeyId id)
{
    const Key *key = schema_key(SECTION_BALL, id);
    Record record;
    Setting setting;
    for (uint32_t i = 0; world->surfaces && schema_get(world, SECTION_BALL, i, &record); i++)
        if (record_get(&record, key, &setting))
            return true;
    return false;
}

static bool has_column(const World *world, const Key *key)
{
    switch (key->id) {
    case KEY_SPIN:
    case KEY_INERTIA:
        return world->spins != NULL;
    case KEY_RESTITUTION:
        return any_ball_has(world, KEY_RESTITUTION) || any_ball_has(world, KEY_FRICTION);
    case KEY_FRICTION:
        return any_ball_has(world, KEY_FRICTION) ||
               (world->spins && any_ball_has(world, KEY_RESTITUTION));
    case KEY_LINEAR_DRAG:
    case KEY_QUADRATIC_DRAG:
        return world->drags != NULL;
    default:
        return key->flags & IS_COLUMN;
    }
}

size_t scene_table_columns(const World *world, const Key *columns[static MOST_SECTION_KEYS])
{
    const Section *section = &schema[SECTION_BALL];
    size_t count = 0;
    for (size_t i = 0; i < section->key_count; i++)
        if (has_column(world, &section->keys[i]))
            columns[count++] = &section->keys[i];
    return count;
}

void scene_write_table(FILE *out, const World *world, int digits)
{
    const Key *columns[MOST_SECTION_KEYS];
    const size_t count = scene_table_columns(world, columns);
    for (size_t i = 0; i < count; i++)
        fprintf(out, "%s%c", columns[i]->name, i + 1 < count ? ',' : '\n');
    Record record;
    for (uint32_t ball = 0; schema_get(world, SECTION_BALL, ball, &record); ball++)
        write_row(out, columns, count, &record, digits);
}
