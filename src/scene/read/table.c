/* Ball tables: a header of ball keys, then a ball a row. */
#include "scene/read/readers.h"

#include "base/scalar.h"
#include "base/text.h"
#include "physics/model/totals.h"
#include "scene/lookup.h"
#include "scene/read/decimal.h"
#include "scene/read/heading.h"
#include "scene/read/rows.h"

#include <stdio.h>

enum { HEADER_SEARCH_LINES = 50 };

typedef struct {
    Scene *scene;
    Lines before_header;
    char delimiter;
    Heading headings[MOST_COLUMNS];
    size_t columns;
    DecimalStyle style;
    char ignored[256]; /* for the one warning */
    uint32_t first_ignored;
    Bounds reach; /* the least centre, and the farthest rim */
} Table;

typedef bool RowReader(Table *table, Rows *rows, Error *error);

/* Cuts " # remark" from a cell that holds no free text. The remark may run on into later cells. */
static char *without_remark(Rows *rows, size_t column)
{
    char *cell = text_trim(rows->cells[column]);
    char *remark = strstr(cell, " #");
    if (remark) {
        *remark = '\0';
        rows->count = column + 1;
    }
    return text_trim(cell);
}

static size_t count_keys(Lines before, char delimiter)
{
    Error ignored;
    size_t count = 0;
    Rows *rows = rows_open(before, delimiter);
    if (rows_next(rows, &ignored) && rows->line == before.number + 1) {
        for (size_t i = 0; i < rows->count; i++) {
            Heading heading;
            const bool known = heading_parse(without_remark(rows, i), &heading, &ignored);
            count += heading.key ? 1U + known : 0;
        }
    }
    rows_close(rows);
    return count;
}

/* The header is the early line that names the most keys; what is above it is a title. */
static bool find_header(Table *table, const char *text)
{
    size_t most = 0;
    Lines before = {.rest = text};
    for (Lines lines = before; lines.number < HEADER_SEARCH_LINES && lines_next(&lines);
         before = lines) {
        for (const char *delimiter = ",;\t|"; *delimiter; delimiter++) {
            const size_t count = count_keys(before, *delimiter);
            if (count > most) {
                most = count;
                table->before_header = before;
                table->delimiter = *delimiter;
            }
        }
    }
    return most > 0;
}

static void ignore(Table *table, const Rows *rows, const char *what, const char *text)
{
    const size_t used = strlen(table->ignored);
    if (used == 0)
        table->first_ignored = rows->line;
    snprintf(table->ignored + used, sizeof table->ignored - used, "%s%s '%.40s'", used ? ", " : "",
             what, text);
}

static bool read_header(Table *table, Rows *rows, Error *error)
{
    *table->ignored = '\0';
    for (size_t i = 0; i < rows->count; i++) {
        const char *cell = without_remark(rows, i);
        if (!heading_parse(cell, &table->headings[i], error))
            return false;
        const Key *key = table->headings[i].key;
        for (size_t earlier = 0; key && earlier < i; earlier++)
            if (table->headings[earlier].key == key)
                return error_set(error, "there are two columns for %s; keep one", key->name);
        if (*cell)
            table->columns = i + 1;
        if (!key && *cell)
            ignore(table, rows, "column", cell);
    }
    return true;
}

static bool is_numeric(const Table *table, size_t column)
{
    const Key *key = column < table->columns ? table->headings[column].key : NULL;
    return key && key_is_numeric(key);
}

static bool observe_row(Table *table, Rows *rows, Error *error)
{
    (void)error;
    for (size_t i = 0; i < rows->count; i++)
        if (is_numeric(table, i))
            decimal_observe(&table->style, without_remark(rows, i));
    return true;
}

static bool read_number(const Table *table, const Heading *heading, char *cell, Setting *setting,
                        Error *error)
{
    *setting = (Setting){.key = heading->key};
    Range *range = &setting->value.range;
    if (!decimal_rewrite(&table->style, cell, error) ||
        !setting_parse_range(heading->key, cell, range, error))
        return false;
    range->low = range->low * heading->times / heading->divided_by;
    range->high = range->high * heading->times / heading->divided_by;
    return setting_check(setting, error);
}

static bool read_cell(Table *table, Rows *rows, size_t column, Settings *settings, Error *error)
{
    if (column >= table->columns) {
        const char *extra = text_trim(rows->cells[column]);
        if (*extra == '#')
            rows->count = column;
        return !*extra || *extra == '#' ||
               error_set(error,
                         "the row has more cells than the header's %zu; with decimal commas, "
                         "separate the cells by semicolons",
                         table->columns);
    }
    Heading *heading = &table->headings[column];
    if (!heading->key)
        return true;
    char *cell =
        heading->key->type == TYPE_TEXT ? rows->cells[column] : without_remark(rows, column);
    cell += *cell == '\''; /* written before what a spreadsheet would take for a formula */
    /* Units may stand in a row of their own, under the header. */
    if (!*cell || (table->scene->section_count == 0 && heading_take_unit(heading, cell)))
        return true;
    Setting setting;
    if (!(is_numeric(table, column)
              ? read_number(table, heading, cell, &setting, error)
              : setting_parse(heading->key, cell, &table->scene->pool, &setting, error)))
        return false;
    setting.line = rows->line;
    return settings_add(settings, &setting, error);
}

static void stretch(const Settings *settings, KeyId key, double *least, double *most)
{
    const double radius = settings_range(settings, KEY_RADIUS).high;
    const Range centre = settings_range(settings, key);
    *least = lesser(*least, centre.low);
    *most = clamp(greater(centre.high, radius) + radius, *most, LARGEST_MAGNITUDE);
}

/* A line of text under the table, or a row of sums. A row that has an id is always a ball. */
static bool is_footer(const Table *table, Rows *rows)
{
    static const char *const sums[] = {"total", "totals", "sum", "average", "mean", NULL};
    const Key *first = table->headings[0].key;
    if (rows->count == 0 || (first && first->type != TYPE_TEXT))
        return false;
    bool alone = table->columns > 1;
    for (size_t i = 1; i < rows->count && i < table->columns; i++) {
        if (*rows->cells[i] && table->headings[i].key && table->headings[i].key->id == KEY_ID)
            return false;
        alone = alone && !*rows->cells[i];
    }
    char list[64];
    unsigned which;
    return *rows->cells[0] &&
           (alone || text_choose(rows->cells[0], sums, &which, list, sizeof list));
}

static bool read_row(Table *table, Rows *rows, Error *error)
{
    if (is_footer(table, rows)) {
        ignore(table, rows, "row", rows->cells[0]);
        return true;
    }
    Settings settings;
    settings_reset(&settings, SECTION_BALL);
    for (size_t i = 0; i < rows->count; i++)
        if (!read_cell(table, rows, i, &settings, error))
            return false;
    if (settings.count == 0)
        return true;
    stretch(&settings, KEY_X, &table->reach.low.x, &table->reach.high.x);
    stretch(&settings, KEY_Y, &table->reach.low.y, &table->reach.high.y);
    return scene_add_section(table->scene, rows->line, &settings, error);
}

static bool read_rows(Table *table, RowReader *reader, Error *error)
{
    Rows *rows = rows_open(table->before_header, table->delimiter);
    bool good = rows_next(rows, error) && read_header(table, rows, error);
    while (good && rows_next(rows, error))
        good = reader(table, rows, error);
    good = (good && !rows->failed) || scene_blame(table->scene, rows->line, error);
    rows_close(rows);
    return good;
}

bool table_read(Scene *scene, const char *text, Error *error)
{
    Table table = {.scene = scene,
                   .reach.high = {settings_number(&scene->world, KEY_WIDTH),
                                  settings_number(&scene->world, KEY_HEIGHT)}};
    if (!find_header(&table, text)) {
        error_set(error,
                  "this is not a scene, which has a %s; nor a ball table, which has a header such "
                  "as x,y,vx,vy,mass; nor a particle file, which starts with its count",
                  lookup_sections().text);
        return scene_blame(scene, 1, error);
    }
    table.style.semicolons = table.delimiter == ';';
    if (!read_rows(&table, observe_row, error) || !read_rows(&table, read_row, error))
        return false;
    if (*table.ignored)
        scene_warn(scene, table.first_ignored, "taken for notes and ignored: %s", table.ignored);
    const bool below_zero = table.reach.low.x < 0 || table.reach.low.y < 0;
    settings_set(&scene->world, KEY_WIDTH, table.reach.high.x);
    settings_set(&scene->world, KEY_HEIGHT, table.reach.high.y);
    settings_set(&scene->world, KEY_BOUNDARY, below_zero ? BOUNDARY_OPEN : BOUNDARY_WALLS);
    return true;
}
