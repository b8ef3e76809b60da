#include "scene/read/rows.h"

#include "base/memory.h"
#include "scene/read/decimal.h"

#include <stdlib.h>

static void start_parser(Rows *rows, unsigned char delimiter)
{
    csv_init(&rows->parser, CSV_STRICT | CSV_STRICT_FINI);
    csv_set_delim(&rows->parser, delimiter);
}

Rows *rows_open(Lines lines, char delimiter)
{
    Rows *rows = memory_zeroed(1, sizeof *rows);
    rows->lines = lines;
    start_parser(rows, (unsigned char)delimiter);
    return rows;
}

void rows_close(Rows *rows)
{
    csv_free(&rows->parser);
    free(rows);
}

static void add_cell(Rows *rows, const char *bytes, size_t length)
{
    if (rows->count == MOST_COLUMNS || rows->used + length >= sizeof rows->text) {
        rows->overflowed |= length > 0;
        return;
    }
    char *cell = rows->cells[rows->count++] = rows->text + rows->used;
    if (length > 0)
        memcpy(cell, bytes, length);
    cell[length] = '\0';
    rows->used += length + 1;
}

static void take_cell(void *bytes, size_t length, void *user)
{
    add_cell(user, bytes, length);
}

static void end_row(int terminator, void *user)
{
    (void)terminator;
    ((Rows *)user)->ended = true;
}

/* Leaves one space between cells, and cuts a remark. A unit in brackets joins the word before. */
static size_t close_up(char *closed, const char *line, size_t length)
{
    size_t kept = 0;
    bool quoted = false;
    bool gap = false;
    for (size_t i = 0; i < length; i++) {
        if (!quoted && (line[i] == ' ' || line[i] == '\t')) {
            gap = kept > 0;
            continue;
        }
        if (gap && line[i] == '#' && strchr(" \t\n", line[i + 1]))
            break;
        if (gap && (!strchr("([", line[i]) || strchr(")]", closed[kept - 1])))
            closed[kept++] = ' ';
        gap = false;
        quoted ^= line[i] == '"';
        closed[kept++] = line[i];
    }
    return kept;
}

static bool parse_line(Rows *rows)
{
    const char *line = rows->lines.start;
    size_t length = rows->lines.length;
    if (csv_get_delim(&rows->parser) == BLANKS) {
        length = close_up(rows->closed_up, line, length);
        line = rows->closed_up;
    }
    return csv_parse(&rows->parser, line, length, take_cell, end_row, rows) == length &&
           csv_parse(&rows->parser, "\n", 1, take_cell, end_row, rows) == 1;
}

/* A line with no quote and no blank to trim needs no parser, which would take a fifth of the time
 * of loading. */
static bool split_bare_line(Rows *rows)
{
    const char *at = rows->lines.start;
    const char *end = at + rows->lines.length;
    if (at == end || at + strcspn(at, "\" \t\r\n") < end)
        return false;
    const unsigned char delimiter = csv_get_delim(&rows->parser);
    for (const char *next; (next = memchr(at, delimiter, (size_t)(end - at))); at = next + 1)
        add_cell(rows, at, (size_t)(next - at));
    add_cell(rows, at, (size_t)(end - at));
    rows->ended = true;
    return true;
}

/* Returns the cause of a failure, or NULL. What may be a comment never runs on to another line. */
static const char *parse_row(Rows *rows)
{
    rows->count = rows->used = 0;
    rows->ended = rows->overflowed = false;
    rows->line = rows->lines.number;
    for (bool more = !split_bare_line(rows); more;) {
        if (!parse_line(rows))
            return "a quote is out of place; put the whole cell in quotes, and double any quote "
                   "inside it";
        more = !rows->ended && !rows->hashed &&
               csv_get_buffer_size(&rows->parser) < sizeof rows->text && lines_next(&rows->lines);
    }
    if (!rows->ended)
        return "a quote in this row is never closed";
    return rows->overflowed ? "the row has too many columns or is too long" : NULL;
}

static bool succeed_unless(Rows *rows, const char *cause, Error *error)
{
    rows->failed = cause != NULL;
    return !cause || error_set(error, "%s", cause);
}

bool rows_next(Rows *rows, Error *error)
{
    const unsigned char delimiter = csv_get_delim(&rows->parser);
    while (lines_next(&rows->lines)) {
        const char *start = rows->lines.start + strspn(rows->lines.start, " \t");
        rows->hashed = *start == '#';
        if (lines_initial(&rows->lines) == '\n' ||
            (rows->hashed && strchr(" \t\n", start[1]) &&
             start[1 + strspn(start + 1, " ")] != (char)delimiter))
            continue;
        const char *cause = parse_row(rows);
        if (!cause || !rows->hashed)
            return succeed_unless(rows, cause, error);
        /* A comment may quote as it likes. */
        csv_free(&rows->parser);
        start_parser(rows, delimiter);
    }
    return false;
}

bool rows_next_uncommented(Rows *rows, Error *error)
{
    if (!lines_next(&rows->lines))
        return false;
    const size_t marks = strspn(rows->lines.start, "# \t");
    rows->lines.start += marks;
    rows->lines.length -= marks;
    rows->hashed = true;
    return succeed_unless(rows, parse_row(rows), error);
}

size_t rows_count_filled(const Rows *rows)
{
    size_t count = 0;
    for (size_t i = 0; i < rows->count; i++)
        count += *rows->cells[i] != '\0';
    return count;
}

size_t rows_count_numbers(const Rows *rows)
{
    size_t count = 0;
    for (size_t i = 0; i < rows->count; i++)
        count += decimal_is_number(rows->cells[i]);
    return count;
}

const char *rows_label(const Rows *rows)
{
    for (size_t i = 0; i < rows->count; i++)
        if (*rows->cells[i])
            return rows->cells[i];
    return "";
}
