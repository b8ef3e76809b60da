#include "tui/sixel.h"

#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

enum { BAND_ROWS = 6, EMPTY_SIXEL = '?', LEAST_REPEAT = 4 };
enum { MOST_SIDE = 1000 }; /* pixels; xterm cuts off the rest */

typedef struct {
    int left, top, right, bottom;
} Rectangle;

/* Six rows of pixels, as a row of sixels for each colour. */
typedef struct {
    uint8_t sixels[MOST_INDEXED_COLORS][MOST_SIDE];
    int first[MOST_INDEXED_COLORS], end[MOST_INDEXED_COLORS]; /* `end` is 0 for an unused colour */
    bool defined[MOST_INDEXED_COLORS];
} Band;

static const uint8_t *row_of(const IndexedImage *image, int y)
{
    return image->indices + (ptrdiff_t)y * image->width;
}

static void gather_band(Band *band, const IndexedImage *image, Rectangle part, int top)
{
    for (int y = top; y < int_min(top + BAND_ROWS, part.bottom); y++) {
        const uint8_t *row = row_of(image, y) + part.left;
        for (int x = 0; x < part.right - part.left; x++) {
            const uint8_t index = row[x];
            band->sixels[index][x] |= (uint8_t)(1U << (y - top));
            band->first[index] = band->end[index] ? int_min(band->first[index], x) : x;
            band->end[index] = int_max(band->end[index], x + 1);
        }
    }
}

static void write_run(Stream *stream, uint8_t sixel, int count)
{
    if (count >= LEAST_REPEAT) {
        stream_text(stream, "!");
        stream_number(stream, count);
        count = 1;
    }
    for (; count > 0; count--)
        *stream_extend(stream, 1) = (char)(EMPTY_SIXEL + sixel);
}

/* In per cent of red, green and blue. */
static void define_color(Stream *stream, int index, Color color)
{
    stream_text(stream, "#");
    stream_number(stream, index);
    stream_text(stream, ";2");
    for (int shift = 16; shift >= 0; shift -= 8) {
        stream_text(stream, ";");
        stream_number(stream, (int)((color >> shift & 255) * 100 + 127) / 255);
    }
}

/* Leaves the band empty. */
static void write_band(Stream *stream, Band *band, const IndexedImage *image)
{
    const char *opening = "#";
    for (int index = 0; index < image->color_count; index++) {
        uint8_t *sixels = band->sixels[index];
        const int end = band->end[index];
        if (end == 0)
            continue;
        if (!band->defined[index])
            define_color(stream, index, image->colors[index]);
        band->defined[index] = true;
        stream_text(stream, opening);
        stream_number(stream, index);
        write_run(stream, 0, band->first[index]);
        for (int x = band->first[index], next = x; x < end; x = next) {
            while (next < end && sixels[next] == sixels[x])
                next++;
            write_run(stream, sixels[x], next - x);
        }
        memset(sixels + band->first[index], 0, (size_t)(end - band->first[index]));
        band->end[index] = 0;
        opening = "$#";
    }
}

static void write_part(Stream *stream, const IndexedImage *image, Rectangle part)
{
    Band *band = memory_zeroed(1, sizeof *band);
    stream_text(stream, "\033P0;1q\"1;1;"); /* square pixels, and no background */
    stream_number(stream, part.right - part.left);
    stream_text(stream, ";");
    stream_number(stream, part.bottom - part.top);
    for (int top = part.top; top < part.bottom; top += BAND_ROWS) {
        stream_text(stream, top > part.top ? "-" : "");
        gather_band(band, image, part, top);
        write_band(stream, band, image);
    }
    stream_text(stream, "\033\\");
    free(band);
}

/* Whether a row of cells has no text between two columns. */
static bool is_opaque(const IndexedImage *image, CellSize cell, int row, int left, int right)
{
    for (int column = left; column < right; column++)
        if (row_of(image, row * cell.height)[(ptrdiff_t)column * cell.width] == CLEAR_INDEX)
            return false;
    return true;
}

/* The largest block of cells with no text that is easily found round a stale one. */
static Area block_at(const IndexedImage *image, CellSize cell, Area area, int column, int row)
{
    const int widest = int_max(MOST_SIDE / cell.width, 1);
    const int first = column - column % widest;
    int left = column;
    int right = column + 1;
    int bottom = row + 1;
    while (left > first && is_opaque(image, cell, row, left - 1, left))
        left--;
    while (right < int_min(first + widest, area.columns) &&
           is_opaque(image, cell, row, right, right + 1))
        right++;
    while (bottom < int_min(row + (MOST_SIDE - BAND_ROWS) / cell.height, area.rows) &&
           is_opaque(image, cell, bottom, left, right))
        bottom++;
    return (Area){left, row, right - left, bottom - row};
}

/* The least rectangle of cells that holds a block's stale ones, which then are stale no more. */
static Rectangle take_stale(bool *stale, int columns, Area block)
{
    Rectangle used = {columns, block.top, 0, 0};
    for (int row = block.top; row < block.top + block.rows; row++) {
        for (int column = block.left; column < block.left + block.columns; column++) {
            bool *own = &stale[row * columns + column];
            if (*own)
                used = (Rectangle){int_min(used.left, column), used.top,
                                   int_max(used.right, column + 1), row + 1};
            *own = false;
        }
    }
    return used;
}

/* Only whole, opaque cells are sent: where an image is clear, mlterm erases what was there. */
void sixel_write(Stream *stream, const IndexedImage *image, Area area, CellSize cell, bool *stale)
{
    for (int row = 0; row < area.rows; row++) {
        for (int column = 0; column < area.columns; column++) {
            bool *own = &stale[row * area.columns + column];
            *own = *own && is_opaque(image, cell, row, column, column + 1);
            if (!*own)
                continue;
            const Rectangle cells =
                take_stale(stale, area.columns, block_at(image, cell, area, column, row));
            ansi_move(stream, area.left + cells.left, area.top + cells.top);
            write_part(stream, image,
                       (Rectangle){cells.left * cell.width, cells.top * cell.height,
                                   cells.right * cell.width, cells.bottom * cell.height});
        }
    }
}
