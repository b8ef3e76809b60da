/* A grid of coloured character cells, and a pen that writes text on it. */
#ifndef CAROM_RENDER_CANVAS_H
#define CAROM_RENDER_CANVAS_H

#include "base/error.h"
#include "base/vec2.h"
#include "render/look.h"

#include <stdio.h>
#include <wchar.h>

enum { MOST_CANVAS_SIDE = 2000 };
#define WIDE_TAIL L'\0'  /* the second column of a wide character */
#define IMAGE_CELL L'\1' /* left for an image to show in */
#define CELL_SLACK 1e-6  /* of a cell: moves a place off the edge between two */

typedef enum { STYLE_PLAIN, STYLE_BOLD, STYLE_REVERSE, STYLE_UNDERLINE } Style;

typedef struct {
    wchar_t glyph;
    Color ink, paper;
    Style style;
} Cell;

typedef struct {
    int left, top, columns, rows;
} Area;

typedef struct {
    Cell *cells;
    int columns, rows;
    Look look;
} Canvas;

typedef struct {
    Canvas *canvas;
    int column, row;
    int end; /* the column that it must not reach */
    Style style;
} Pen;

/* Sizes a canvas, which starts as zeros, and blanks it. */
void canvas_reset(Canvas *canvas, int columns, int rows, Look look);
void canvas_free(Canvas *canvas);

void canvas_fill(Canvas *canvas, Area area, Color paper);

/* Keeps the cell's paper. Off the canvas, does nothing. */
void canvas_put(Canvas *canvas, int column, int row, wchar_t glyph, Color ink);

/* The glyph to show at a cell: a blank where half of a wide character has been drawn over. */
wchar_t canvas_glyph(const Canvas *canvas, int column, int row);

/* As lines of text, without colour. */
void canvas_write(const Canvas *canvas, FILE *out);

static inline Cell *canvas_cell(const Canvas *canvas, int column, int row)
{
    return &canvas->cells[(size_t)row * (size_t)canvas->columns + (size_t)column];
}

static inline bool glyph_is_block(wchar_t glyph)
{
    return glyph >= L'\u2580' && glyph <= L'\u259f';
}

static inline bool area_holds(Area area, double column, double row)
{
    return column >= area.left && column < area.left + area.columns && row >= area.top &&
           row < area.top + area.rows;
}

Area area_inset(Area area, int columns, int rows);

/* These cut a strip off one side of an area, and return it. */
Area area_take_top(Area *from, int rows);
Area area_take_bottom(Area *from, int rows);
Area area_take_right(Area *from, int columns);

/* The nearest place that rounds down to a cell of the area. */
Vec2 area_nearest(Area area, Vec2 place);

/* The cells of `clip` that a rectangle of this centre and half-size touches. */
Area area_around(Area clip, Vec2 centre, Vec2 radius);

/* A pen at the start of a row of the area. Past the area's last row, it writes nothing. */
Pen pen_in(Canvas *canvas, Area area, int row);

void pen_text(Pen *pen, Color ink, const char *text);
void pen_print(Pen *pen, Color ink, const char *format, ...) PRINTF_LIKE(3);

/* Writes text over the rows of an area, breaking at blanks. Returns the rows that it needs; with
 * a NULL canvas it only counts them. */
int canvas_wrap(Canvas *canvas, Area area, Color ink, const char *text);

#endif
