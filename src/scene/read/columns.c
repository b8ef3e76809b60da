#include "scene/read/columns.h"

#include "base/scalar.h"
#include "base/text.h"
#include "scene/lookup.h"

#include <stdio.h>

typedef struct {
    bool anything, numbers;
} Content;

static bool has_heading(const Rows *names, const char *name)
{
    for (size_t i = 0; i < names->count; i++)
        if (strcmp(names->cells[i], name) == 0)
            return true;
    return false;
}

bool columns_check_no_report(const Rows *names, Error *error)
{
    static const struct {
        const char *report, *columns[3];
    } logs[] = {{"collisions", {"time", "impulse", "a_vx_before"}},
                {"contacts", {"time", "normal", "torque"}},
                {"profile", {"packing", "sxx", "syy"}},
                {"histogram", {"from", "count", "density"}},
                {"series", {"time", "balls", "ball_hits"}}};
    for (size_t i = 0; i < COUNT_OF(logs); i++) {
        bool all = true;
        for (size_t j = 0; j < COUNT_OF(logs[i].columns); j++)
            all = all && has_heading(names, logs[i].columns[j]);
        if (all)
            return error_set(error,
                             "this is a %s report, whose rows are not balls; the reports that "
                             "carom opens are scene, state, track and xyz",
                             logs[i].report);
    }
    return true;
}

/* Whether later rows could still change how the table is read. Once a number surely has a decimal
 * point, commas elsewhere make no difference. */
static bool is_in_doubt(const Columns *columns, const Content *contents)
{
    for (size_t i = 0; i < columns->count; i++)
        if (!contents[i].numbers && (!columns->headings[i].key || columns->headings[i].synonym))
            return true;
    return !columns->style.points;
}

/* Broken quoting ends the survey, and is reported when the rows are read. */
static void survey(Columns *columns, const Header *header, Content *contents)
{
    Error ignored;
    Rows *rows = header_open(header, &ignored);
    while (is_in_doubt(columns, contents) && rows_next(rows, &ignored)) {
        for (size_t i = 0; i < rows->count && i < columns->count; i++) {
            char *cell = rows->cells[i];
            if (rows->hashed && rows->count < columns->count)
                break;
            contents[i].anything |= *cell != '\0';
            if (!decimal_starts_number(cell))
                continue;
            const bool numeric = columns_is_numeric(columns, i);
            contents[i].numbers |= numeric || decimal_is_number(cell);
            cell[strcspn(cell, "#")] = '\0';
            if (numeric)
                decimal_observe(&columns->style, cell);
        }
    }
    rows_close(rows);
}

static bool has_key(const Columns *columns, const Key *key)
{
    for (size_t i = 0; i < columns->count; i++)
        if (columns->headings[i].key == key)
            return true;
    return false;
}

static bool is_given_by_name(const Columns *columns, const Key *key)
{
    for (size_t i = 0; i < columns->count; i++) {
        const Heading *other = &columns->headings[i];
        if (other->key && !other->synonym && (other->key == key || keys_compete(other->key, key)))
            return true;
    }
    return false;
}

/* What a synonym stands for here: `v` beside `angle` is the speed, and beside `vx` is a note. */
static const Key *meaning_of(const Columns *columns, const Key *key, Content content)
{
    const bool words = content.anything && !content.numbers;
    if (words && key->id != KEY_ID)
        return NULL;
    if (words)
        key = lookup_key(SECTION_BALL, "name");
    else if (key->id == KEY_VX && has_key(columns, schema_key(SECTION_BALL, KEY_ANGLE)))
        key = schema_key(SECTION_BALL, KEY_SPEED);
    return is_given_by_name(columns, key) ? NULL : key;
}

static bool settle_keys(Columns *columns, const Rows *names, const Content *contents, Error *error)
{
    for (size_t i = 0; i < columns->count; i++) {
        Heading *heading = &columns->headings[i];
        if (strcmp(names->cells[i], "r") == 0 && has_heading(names, "g") && has_heading(names, "b"))
            heading->key = NULL; /* red, not a radius */
        else if (heading->synonym)
            heading->key = meaning_of(columns, heading->key, contents[i]);
        for (size_t earlier = 0; heading->key && earlier < i; earlier++)
            if (columns->headings[earlier].key == heading->key)
                return error_set(error,
                                 "there are two columns for %s, '%.40s' and '%.40s'; keep one",
                                 heading->key->name, names->cells[earlier], names->cells[i]);
    }
    return true;
}

static bool has_place_or_motion(const Columns *columns)
{
    static const KeyId keys[] = {KEY_X, KEY_Y, KEY_VX, KEY_VY, KEY_SPEED};
    bool any = false;
    for (size_t i = 0; i < COUNT_OF(keys); i++)
        any = any || has_key(columns, schema_key(SECTION_BALL, keys[i]));
    return any;
}

static bool name_notes(const Columns *columns, const Rows *names, const Content *contents,
                       Scene *scene, Error *error)
{
    char list[512] = "";
    bool numbers = false;
    for (size_t i = 0; i < columns->count; i++) {
        const char *name = names->cells[i];
        /* A first column with no heading numbers the rows, as in a data frame. */
        if (columns->headings[i].key || (!*name && (i == 0 || !contents[i].anything)))
            continue;
        char item[64];
        if (*name)
            snprintf(item, sizeof item, "column '%.40s'", name);
        else
            snprintf(item, sizeof item, "column %zu, which has no heading", i + 1);
        text_append(list, sizeof list, *list ? ", " : "");
        text_append(list, sizeof list, item);
        numbers |= contents[i].numbers;
    }
    if (numbers && !has_place_or_motion(columns))
        return error_set(error,
                         "no column gives a position or a velocity; use the headings x, y, vx and "
                         "vy. Not known: %s",
                         list);
    if (*list)
        scene_warn(scene, names->line, "taken for notes and ignored: %s", list);
    return true;
}

bool columns_read(Columns *columns, const Header *header, Scene *scene, Error *error)
{
    *columns = (Columns){.style.semicolons = header->delimiter == ';'};
    Rows *names = header_open(header, error);
    bool good = !names->failed && columns_check_no_report(names, error);
    for (size_t i = 0; good && i < names->count; i++) {
        good = heading_parse(names->cells[i], &columns->headings[i], error);
        if (*names->cells[i])
            columns->count = i + 1;
    }
    Content contents[MOST_COLUMNS] = {{0}};
    if (good)
        survey(columns, header, contents);
    good = (good && settle_keys(columns, names, contents, error) &&
            name_notes(columns, names, contents, scene, error)) ||
           scene_blame(scene, names->line, error);
    rows_close(names);
    return good;
}

bool columns_read_number(const DecimalStyle *style, const Heading *heading, char *cell,
                         Range *range, Error *error)
{
    const bool plain =
        style->points && strlen(cell) <= LONGEST_TEXT && number_parse(cell, &range->low);
    if (plain)
        range->high = range->low;
    else if (!decimal_rewrite(style, cell, error) ||
             !setting_parse_range(heading->key, cell, range, error))
        return false;
    const bool converted = !plain && decimal_has_unit(cell);
    const double times = converted ? 1 : heading->times;
    const double divided_by = (converted ? 1 : heading->divided_by) * (heading->diameter ? 2 : 1);
    *range = (Range){range->low * times / divided_by, range->high * times / divided_by};
    return true;
}

bool columns_refuse_more_cells(size_t count, Error *error)
{
    return error_set(error,
                     "the row has more cells than the header's %zu; with decimal commas, separate "
                     "the cells by semicolons",
                     count);
}
