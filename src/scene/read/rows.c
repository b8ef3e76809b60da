#include "scene/read/rows.h"

#include "base/memory.h"

#include <stdlib.h>

Rows *rows_open(Lines lines, char delimiter)
{
    Rows *rows = memory_zeroed(1, sizeof *rows);
    rows->lines = lines;
    csv_init(&rows->parser, CSV_STRICT | CSV_STRICT_FINI);
    csv_set_delim(&rows->parser, (unsigned char)delimiter);
    return rows;
}

void rows_close(Rows *rows)
{
    csv_free(&rows->parser);
    free(rows);
}

static void take_cell(void *bytes, size_t length, void *user)
{
    Rows *rows = user;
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

static void end_row(int terminator, void *user)
{
    (void)terminator;
    ((Rows *)user)->ended = true;
}

/* "#ff8800" and "#1" may be a colour or a name in the first column. */
static bool is_comment_or_blank(const Lines *lines)
{
    const char *start = lines->start + strspn(lines->start, " \t");
    return lines_initial(lines) == '\n' ||
           (*start == '#' &&
            !strchr(",;\t", start[1 + strspn(start + 1, "0123456789abcdefABCDEF")])) ||
           (*start == '#' && !start[1]);
}

static bool fail(Rows *rows, const char *cause, Error *error)
{
    rows->failed = true;
    return error_set(error, "%s", cause);
}

bool rows_next(Rows *rows, Error *error)
{
    rows->count = rows->used = 0;
    rows->ended = false;
    do {
        if (!lines_next(&rows->lines))
            return false;
    } while (is_comment_or_blank(&rows->lines));
    rows->line = rows->lines.number;
    do {
        const Lines *lines = &rows->lines;
        if (csv_parse(&rows->parser, lines->start, lines->length, take_cell, end_row, rows) !=
                lines->length ||
            csv_parse(&rows->parser, "\n", 1, take_cell, end_row, rows) != 1)
            return fail(rows,
                        "a quote is out of place; put the whole cell in quotes, and double any "
                        "quote inside it",
                        error);
    } while (!rows->ended && csv_get_buffer_size(&rows->parser) < sizeof rows->text &&
             lines_next(&rows->lines));
    if (!rows->ended)
        return fail(rows, "a quote in this row is never closed", error);
    return !rows->overflowed || fail(rows, "the row has too many columns or is too long", error);
}
