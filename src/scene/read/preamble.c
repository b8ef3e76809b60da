#include "scene/read/preamble.h"

#include "base/text.h"
#include "scene/lookup.h"

#include <stdio.h>

static const char AFTER_NAME[] = "([=:";

const Key *preamble_key(const char *cell)
{
    char name[32];
    snprintf(name, sizeof name, "%.*s", (int)strcspn(cell, AFTER_NAME), cell);
    char *trimmed = text_trim(name);
    for (char *blank; (blank = strpbrk(trimmed, " -"));)
        *blank = '_';
    return lookup_key(SECTION_WORLD, trimmed);
}

/* Joins the value and its unit, which may follow it or stand in brackets after the name. */
static void gather_value(const Rows *rows, size_t first, char *value, size_t size)
{
    const char *name = rows->cells[first];
    const char *sign = name + strcspn(name, "=:");
    snprintf(value, size, "%s", sign + (*sign != '\0'));
    for (size_t i = first + 1; i < rows->count; i++) {
        const char *cell = rows->cells[i];
        if (*cell && strcmp(cell, "=") != 0) {
            text_append(value, size, " ");
            text_append(value, size, cell);
        }
    }
    const char *unit = name + strcspn(name, AFTER_NAME);
    if (unit < sign)
        snprintf(value + strlen(value), size - strlen(value), " %.*s", (int)strcspn(unit + 1, ")]"),
                 unit + 1);
}

static bool set_key(Scene *scene, const Key *key, char *value, uint32_t line, DecimalStyle style,
                    Error *error)
{
    char *remark = strstr(value, " #");
    if (remark && key->type != TYPE_TEXT)
        *remark = '\0';
    value = text_trim(value);
    Setting setting;
    if ((key_is_numeric(key) && !decimal_rewrite(&style, value, error)) ||
        !setting_parse(key, value, &scene->pool, &setting, error))
        return false;
    setting.line = line;
    return settings_add(&scene->world, &setting, error);
}

static bool read_row(Scene *scene, const Rows *rows, const DecimalStyle *style, Error *error)
{
    const char *label = rows_label(rows);
    const Key *key = preamble_key(label);
    const size_t filled = rows_count_filled(rows);
    const bool has_sign = strpbrk(label, "=:") != NULL;
    if (key && (filled > 1 || has_sign)) {
        size_t first = 0;
        while (rows->cells[first] != label)
            first++;
        char value[2 * LONGEST_TEXT];
        gather_value(rows, first, value, sizeof value);
        if (set_key(scene, key, value, rows->line, *style, error))
            return true;
        /* "Gravity: a first look" is a title. */
        if (filled > 1 || decimal_starts_number(value))
            return false;
        scene_warn(scene, rows->line, "taken for a title, as %s", error->message);
    } else if ((filled > 1 && rows_count_numbers(rows) > 0) ||
               (has_sign && decimal_is_number(strpbrk(label, "=:") + 1))) {
        scene_warn(scene, rows->line,
                   "ignored, as it is above the header and sets no key of the world: row '%.40s'",
                   label);
    }
    return true;
}

/* A title may quote as it likes, so each line is split by itself. */
static bool read_line(Scene *scene, const Lines *lines, char delimiter, const DecimalStyle *style,
                      Error *error)
{
    char line[LONGEST_LINE + 1];
    lines_copy(lines, line);
    if (delimiter == BLANKS && strchr(line, ',') && !strchr(line, ' '))
        delimiter = ',';
    Rows *rows = rows_open((Lines){.rest = line, .number = lines->number - 1}, delimiter);
    const bool good =
        !rows_next(rows, error) || rows->hashed || read_row(scene, rows, style, error);
    rows_close(rows);
    return good || scene_blame(scene, lines->number, error);
}

bool preamble_read(Scene *scene, const char *text, const Header *header, const DecimalStyle *style,
                   Error *error)
{
    Lines lines = {.rest = text};
    while (lines.number < header->before.number && lines_next(&lines))
        if (!read_line(scene, &lines, header->delimiter, style, error))
            return false;
    return true;
}
