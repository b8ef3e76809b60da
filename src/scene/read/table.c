/* Ball tables: a header of ball keys, then a ball a row. Any other row is named in a message. */
#include "scene/read/readers.h"

#include "base/color.h"
#include "base/text.h"
#include "scene/lookup.h"
#include "scene/read/columns.h"
#include "scene/read/listing.h"
#include "scene/read/preamble.h"
#include "scene/read/sums.h"

typedef struct {
    Scene *scene;
    Header header;
    Columns columns;
    Sums sums;
    bool has_units_row;
    uint32_t adds_up; /* the line of the last ball, if it might be a row of sums */
} Table;

static bool ignore(Table *table, const Rows *rows, const char *taken_for)
{
    scene_warn(table->scene, rows->line, "taken for %s and ignored: row '%.40s'", taken_for,
               rows_label(rows));
    return true;
}

/* Cuts " # remark" from cells that hold no free text. The remark may run on into later cells. */
static void cut_remark(Table *table, Rows *rows)
{
    for (size_t i = 0; i < rows->count; i++) {
        const Key *key = columns_key(&table->columns, i);
        if (i < table->columns.count && (!key || key->type == TYPE_TEXT))
            continue;
        char *cell = rows->cells[i] = text_trim(rows->cells[i]);
        char *remark = !key && *cell == '#' ? cell : strstr(cell, " #");
        if (!remark)
            continue;
        if (columns_is_numeric(&table->columns, i + 1) && i + 1 < rows->count &&
            decimal_is_number(rows->cells[i + 1]))
            scene_warn(table->scene, rows->line, "the cells after '%.40s' were taken for a comment",
                       cell);
        table->scene->source.extras = "notes";
        *remark = '\0';
        text_trim(cell);
        rows->count = i + 1;
    }
}

/* #DIV/0!, #NAME?, #N/A and their translations, or #### for a number too wide for its cell. */
static bool is_spreadsheet_error(const char *cell)
{
    static const char *const missing[] = {"#N/A", "#NV", "#N/D", "#N/B", "#N/V", "#Н/Д", NULL};
    const size_t length = strlen(cell);
    return text_find(cell, missing) >= 0 || (length > 2 && strspn(cell, "#") == length) ||
           (strchr("!?", cell[length - 1]) && !strpbrk(cell, " abcdefghijklmnopqrstuvwxyz"));
}

static bool starts_as_ball(const Table *table, const char *cell)
{
    const Key *key = columns_key(&table->columns, 0);
    Color color;
    return key &&
           (key->type == TYPE_COLOR ? color_parse(cell, &color)
                                    : key->type == TYPE_TEXT && cell[1] >= '0' && cell[1] <= '9');
}

static bool has_numbers(const Table *table, const Rows *rows)
{
    for (size_t i = 0; i < rows->count; i++)
        if (columns_is_numeric(&table->columns, i) && decimal_starts_number(rows->cells[i]))
            return true;
    return false;
}

static bool has_id(const Table *table, const Rows *rows)
{
    for (size_t i = 0; i < rows->count; i++) {
        const Key *key = columns_key(&table->columns, i);
        if (key && key->id == KEY_ID)
            return decimal_starts_number(rows->cells[i]);
    }
    return false;
}

/* Such as "-" or "[-]", for a column with no unit. */
static bool is_dash(const char *cell)
{
    return !cell[strspn(cell, "-:()[]")];
}

static bool has_only_dashes(const Table *table, const Rows *rows)
{
    bool any = false;
    for (size_t i = 0; i < rows->count; i++) {
        if (!columns_is_numeric(&table->columns, i))
            continue;
        if (!is_dash(rows->cells[i]))
            return false;
        any |= *rows->cells[i] != '\0';
    }
    return any;
}

static bool is_units_row(const Table *table, const Rows *rows)
{
    if (table->scene->section_count > 0 || has_numbers(table, rows))
        return false;
    for (size_t i = 0; i < rows->count; i++) {
        Heading heading = table->columns.headings[i];
        if (columns_is_numeric(&table->columns, i) && heading_take_unit(&heading, rows->cells[i]))
            return true;
    }
    return false;
}

static bool read_units(Table *table, const Rows *rows, Error *error)
{
    table->has_units_row = true;
    for (size_t i = 0; i < rows->count; i++) {
        Heading *heading = &table->columns.headings[i];
        const Heading old = *heading;
        const char *cell = rows->cells[i];
        if (!columns_is_numeric(&table->columns, i) || heading->key->unit == UNIT_NONE ||
            is_dash(cell))
            continue;
        if (!heading_take_unit(heading, cell))
            return error_set(error, "the unit '%.60s' is not known for %s", cell, old.key->name);
        if (old.has_unit && (old.times != heading->times || old.divided_by != heading->divided_by))
            return error_set(error, "%s has another unit above '%.60s'; keep one", old.key->name,
                             cell);
    }
    return true;
}

static bool read_number(const Table *table, const Heading *heading, char *cell, Setting *setting,
                        Error *error)
{
    *setting = (Setting){.key = heading->key};
    return columns_read_number(&table->columns.style, heading, cell, &setting->value.range,
                               error) &&
           listing_check(setting, error);
}

static bool read_cell(Table *table, Rows *rows, size_t column, Settings *settings, Error *error)
{
    char *cell = rows->cells[column];
    if (column >= table->columns.count)
        return !*cell || columns_refuse_more_cells(table->columns.count, error);
    const Heading *heading = &table->columns.headings[column];
    cell += *cell == '\''; /* written before what a spreadsheet would take for a formula */
    if (!heading->key && *cell)
        table->scene->source.extras = "notes";
    if (!heading->key || !*cell)
        return true;
    Setting setting;
    if (!(key_is_numeric(heading->key)
              ? read_number(table, heading, cell, &setting, error)
              : setting_parse(heading->key, cell, &table->scene->pool, &setting, error)))
        return false;
    setting.line = rows->line;
    return settings_add(settings, &setting, error);
}

static bool read_ball(Table *table, Rows *rows, Error *error)
{
    if (table->header.delimiter == BLANKS && rows->count != table->columns.count)
        return error_set(error,
                         "the row has %zu cells and the header %zu; between blanks, write \"\" for "
                         "an empty cell, and quote a name of several words",
                         rows->count, table->columns.count);
    Settings ball;
    settings_reset(&ball, SECTION_BALL);
    for (size_t i = 0; i < rows->count; i++)
        if (!read_cell(table, rows, i, &ball, error))
            return false;
    if (ball.count == 0)
        return ignore(table, rows, "notes");
    const RowKind kind = sums_judge(&table->sums, &ball);
    if (kind == ROW_SUMS)
        return ignore(table, rows, "sums");
    if (kind == ROW_UNPLACED)
        scene_warn(table->scene, rows->line,
                   "row '%.40s' has no position, so it is a ball in the middle of the box",
                   rows_label(rows));
    table->adds_up = kind == ROW_ADDS_UP ? rows->line : 0;
    sums_add(&table->sums, &ball);
    return scene_add_section(table->scene, rows->line, &ball, error);
}

static bool read_hashed_row(Table *table, Rows *rows, Error *error)
{
    const char *first = rows->cells[0];
    const bool worded = table->header.delimiter == BLANKS && rows_count_numbers(rows) == 0;
    if ((rows->count < table->columns.count || worded) && !has_numbers(table, rows))
        return true;
    if (is_spreadsheet_error(first) && (rows->count > 1 || first[1] != '#'))
        return error_set(error, "'%.40s' is an error of the spreadsheet; correct that cell", first);
    if (!starts_as_ball(table, first))
        return ignore(table, rows, "a comment");
    cut_remark(table, rows);
    return read_ball(table, rows, error);
}

static bool read_row(Table *table, Rows *rows, Error *error)
{
    if (rows->hashed)
        return read_hashed_row(table, rows, error);
    cut_remark(table, rows);
    const size_t filled = rows_count_filled(rows);
    const char *label = rows_label(rows);
    if (filled == 0)
        return true;
    if (is_units_row(table, rows))
        return read_units(table, rows, error);
    if (has_only_dashes(table, rows))
        return ignore(table, rows, "notes");
    if (decimal_starts_number(label) || has_id(table, rows))
        return read_ball(table, rows, error);
    if (sums_is_label(label))
        return ignore(table, rows, "sums");
    if (filled == 2 && table->columns.count > 2 && preamble_key(label))
        return error_set(error, "'%.40s' is a key of the world; put its row above the header",
                         label);
    const bool prose =
        table->header.delimiter == BLANKS ? rows_count_numbers(rows) == 0 : filled == 1;
    if (prose && table->columns.count > 1 && label == rows->cells[0] && *label != '#')
        return ignore(table, rows, "notes");
    return read_ball(table, rows, error);
}

static bool read_rows(Table *table, Error *error)
{
    Rows *rows = header_open(&table->header, error);
    bool good = true;
    while (good && rows_next(rows, error))
        good = read_row(table, rows, error);
    good = (good && !rows->failed) || scene_blame(table->scene, rows->line, error);
    rows_close(rows);
    if (table->adds_up)
        scene_warn(table->scene, table->adds_up,
                   "the last row is read as a ball, though it holds the sums of those above; if it "
                   "is a total, remove it");
    return good;
}

/* Any line but the header, its units, a key of the world and a ball is a note. */
static void survey_source(const Table *table, const char *text)
{
    Scene *scene = table->scene;
    size_t filled = 0;
    for (Lines lines = {.rest = text}; lines_next(&lines);) {
        filled += strspn(lines.start, " \t,;|") < lines.length;
        if (lines.number == table->header.before.number + 1 &&
            memmem(lines.start, lines.length, " # ", 3))
            scene->source.extras = "notes";
    }
    if (filled > 1 + table->has_units_row + scene->world.count + scene->section_count)
        scene->source.extras = "notes";
    scene->source.is_only_balls = scene->world.count == 0;
}

/* Whether the first or second row is several numbers, however they are set apart. */
static bool starts_with_numbers(const char *text, uint32_t *line)
{
    bool numbers = false;
    for (const char *delimiter = ";\t, "; *delimiter && !numbers; delimiter++) {
        Rows *rows = rows_open((Lines){.rest = text}, *delimiter);
        for (int seen = 0; !numbers && seen < 2 && rows_next(rows, &(Error){0}); seen++)
            numbers =
                rows_count_numbers(rows) > 1 && rows_count_numbers(rows) == rows_count_filled(rows);
        *line = numbers ? rows->line : 1;
        rows_close(rows);
    }
    return numbers;
}

static bool refuse_unknown(Scene *scene, const char *text, Error *error)
{
    uint32_t line;
    if (starts_with_numbers(text, &line))
        error_set(error, "these numbers have no header that carom knows; name the columns above "
                         "them, such as t,x,y or t,x1,y1,x2,y2 for tracks, or x,y,vx,vy,mass for "
                         "a table of balls");
    else
        error_set(error,
                  "this is not a scene, which has a %s; nor a table, which has a header such as "
                  "x,y,vx,vy,mass or t,x,y; nor a particle or XYZ file, which start with a count",
                  lookup_sections().text);
    return scene_blame(scene, line, error);
}

bool table_read(Scene *scene, const char *text, Error *error)
{
    Table table = {.scene = scene};
    if (!header_find(&table.header, text))
        return refuse_unknown(scene, text, error);
    if (!columns_read(&table.columns, &table.header, scene, error) ||
        !preamble_read(scene, text, &table.header, &table.columns.style, error) ||
        !read_rows(&table, error))
        return false;
    survey_source(&table, text);
    return listing_complete(scene, error);
}
