#include "render/canvas.h"

#include "base/memory.h"
#include "base/scalar.h"
#include "base/text.h"

#include <assert.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

void canvas_reset(Canvas *canvas, int columns, int rows, Look look)
{
    assert(glyphs_are_cells(look.glyphs));
    *canvas = (Canvas){memory_resize(canvas->cells, (size_t)columns * (size_t)rows, sizeof(Cell)),
                       columns, rows, look};
    canvas_fill(canvas, (Area){0, 0, columns, rows}, PAPER);
}

void canvas_free(Canvas *canvas)
{
    free(canvas->cells);
    *canvas = (Canvas){0};
}

void canvas_fill(Canvas *canvas, Area area, Color paper)
{
    for (int row = int_max(area.top, 0); row < int_min(area.top + area.rows, canvas->rows); row++)
        for (int column = int_max(area.left, 0);
             column < int_min(area.left + area.columns, canvas->columns); column++)
            *canvas_cell(canvas, column, row) = (Cell){L' ', INK, paper, STYLE_PLAIN};
}

static void put_styled(Canvas *canvas, int column, int row, wchar_t glyph, Color ink, Style style)
{
    if (column < 0 || column >= canvas->columns || row < 0 || row >= canvas->rows)
        return;
    Cell *cell = canvas_cell(canvas, column, row);
    *cell = (Cell){glyph, ink, cell->paper, style};
}

void canvas_put(Canvas *canvas, int column, int row, wchar_t glyph, Color ink)
{
    put_styled(canvas, column, row, glyph, ink, STYLE_PLAIN);
}

/* Most glyphs are ASCII, lines, blocks or braille, and need no look-up. */
static bool is_wide(wchar_t glyph)
{
    return glyph >= 0x1100 && (glyph >> 8) != 0x28 && (glyph < 0x2500 || glyph > 0x259f) &&
           wcwidth(glyph) == 2;
}

wchar_t canvas_glyph(const Canvas *canvas, int column, int row)
{
    const Cell *cell = canvas_cell(canvas, column, row);
    if (cell->glyph == IMAGE_CELL)
        return L' ';
    if (cell->glyph == WIDE_TAIL)
        return column > 0 && is_wide(cell[-1].glyph) ? WIDE_TAIL : L' ';
    if (is_wide(cell->glyph) && (column + 1 == canvas->columns || cell[1].glyph != WIDE_TAIL))
        return L' ';
    return cell->glyph;
}

void canvas_write(const Canvas *canvas, FILE *out)
{
    for (int row = 0; row < canvas->rows; row++) {
        for (int column = 0; column < canvas->columns; column++) {
            const wchar_t glyph = canvas_glyph(canvas, column, row);
            if (glyph != WIDE_TAIL)
                fprintf(out, "%lc", (wint_t)glyph);
        }
        fputc('\n', out);
    }
}

Area area_inset(Area area, int columns, int rows)
{
    return (Area){area.left + columns, area.top + rows, int_max(area.columns - 2 * columns, 0),
                  int_max(area.rows - 2 * rows, 0)};
}

Area area_take_top(Area *from, int rows)
{
    *from = (Area){from->left, from->top + rows, from->columns, from->rows - rows};
    return (Area){from->left, from->top - rows, from->columns, rows};
}

Area area_take_bottom(Area *from, int rows)
{
    from->rows -= rows;
    return (Area){from->left, from->top + from->rows, from->columns, rows};
}

Area area_take_right(Area *from, int columns)
{
    from->columns -= columns;
    return (Area){from->left + from->columns, from->top, columns, from->rows};
}

Vec2 area_nearest(Area area, Vec2 place)
{
    return (Vec2){clamp(place.x, area.left, area.left + area.columns - CELL_SLACK),
                  clamp(place.y, area.top, area.top + area.rows - CELL_SLACK)};
}

Area area_around(Area clip, Vec2 centre, Vec2 radius)
{
    const int left = (int)clamp(centre.x - radius.x, clip.left, clip.left + clip.columns);
    const int right = (int)clamp(ceil(centre.x + radius.x), left, clip.left + clip.columns);
    const int top = (int)clamp(centre.y - radius.y, clip.top, clip.top + clip.rows);
    const int bottom = (int)clamp(ceil(centre.y + radius.y), top, clip.top + clip.rows);
    return (Area){left, top, right - left, bottom - top};
}

Pen pen_in(Canvas *canvas, Area area, int row)
{
    return (Pen){canvas, area.left, area.top + row,
                 area.left + (row < area.rows ? area.columns : 0), STYLE_PLAIN};
}

/* Writes up to `end`, or to the terminator if that is NULL. */
static void write_span(Pen *pen, Color ink, const char *text, const char *end)
{
    while (*text && text != end) {
        wchar_t glyph = text_next(&text);
        if (wcwidth(glyph) < 0 || (glyph > 127 && pen->canvas->look.glyphs == GLYPHS_ASCII))
            glyph = L'?';
        const int width = wcwidth(glyph);
        if (pen->column + width > pen->end)
            return;
        for (int part = 0; part < width; part++)
            put_styled(pen->canvas, pen->column++, pen->row, part == 0 ? glyph : WIDE_TAIL, ink,
                       pen->style);
    }
}

void pen_text(Pen *pen, Color ink, const char *text)
{
    write_span(pen, ink, text, NULL);
}

void pen_print(Pen *pen, Color ink, const char *format, ...)
{
    char text[1024];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    pen_text(pen, ink, text);
}

static const char *end_of_row(const char *text, int columns)
{
    const char *blank = NULL;
    const char *at = text;
    for (int used = 0; *at;) {
        const char *next = at;
        blank = *at == ' ' ? at : blank;
        used += abs(wcwidth(text_next(&next)));
        if (used > columns && at > text)
            return blank && blank > text ? blank : at;
        at = next;
    }
    return at;
}

int canvas_wrap(Canvas *canvas, Area area, Color ink, const char *text)
{
    int row = 0;
    for (; *text; row++) {
        const char *end = end_of_row(text, area.columns);
        if (canvas) {
            Pen pen = pen_in(canvas, area, row);
            write_span(&pen, ink, text, end);
        }
        text = end + strspn(end, " ");
    }
    return row;
}
