#include "tui/painter.h"

#include "base/memory.h"
#include "base/scalar.h"
#include "render/panels/status.h"
#include "render/theme.h"
#include "tui/ansi.h"
#include "tui/curses.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

enum { DEFAULT_NUMBER = -1, NO_PAPER = -2 };
enum { DARKEST_WHITE = 0xc0 }; /* a luma, on light paper with eight colours */
enum { MOVE_BYTES = 6, DIMMEST_BRIGHT = 0x98, LEAST_ERASED = 12 };
static const double COLOR_BYTES[] = {[DEPTH_NONE] = 4, [DEPTH_8] = 10, [DEPTH_256] = 22};

typedef struct {
    const Canvas *canvas;
    TerminalCell last_sent;
    Cell source; /* the last cell translated, as its neighbour is likely the same */
    TerminalCell translated;
    double bytes;
    /* For a frame that goes past curses. */
    Stream *stream;
    bool with_image;
    int blanks; /* that are yet to be written */
} FrameState;

void painter_reset(Painter *painter)
{
    free(painter->cells);
    *painter = (Painter){0};
}

static int number_of(const Look *look, Color color)
{
    if (color == COLOR_DEFAULT)
        return DEFAULT_NUMBER;
    const int number = look_color_number(look->depth, color);
    if (look->depth != DEPTH_8 || look->theme != THEME_LIGHT || number != COLOR_WHITE)
        return number;
    return look_luma(color) < DARKEST_WHITE ? COLOR_BLACK : COLOR_WHITE;
}

/* With eight colours, greys and fading trails can only be dim; and on white, so must the palest. */
static bool is_dim(Theme theme, const Cell *cell, int number)
{
    const Channels ink = color_split(cell->ink);
    if (theme == THEME_DARK)
        return number != COLOR_BLACK &&
               int_max(ink.red, int_max(ink.green, ink.blue)) < DIMMEST_BRIGHT;
    if (theme == THEME_TERMINAL)
        return cell->ink == INK_FAINT;
    return !glyph_is_block(cell->glyph) &&
           (number == COLOR_YELLOW || number == COLOR_CYAN || number == COLOR_GREEN);
}

static TerminalCell on_basic_white(TerminalCell shown, const Cell *cell)
{
    if (glyph_is_block(cell->glyph))
        return shown;
    if (cell->ink == INK_ACCENT && shown.paper == COLOR_WHITE)
        shown.ink = COLOR_MAGENTA; /* yellow text cannot be read there */
    if (shown.ink == COLOR_BLACK && shown.paper == COLOR_BLACK)
        shown.ink = COLOR_WHITE;
    if (shown.ink == COLOR_BLACK && shown.style == STYLE_BOLD)
        shown.style = STYLE_PLAIN; /* many terminals would show it grey */
    return shown;
}

/* The background may be black or white, so both give way to the terminal's colour of text. Only
 * reverse video can fill a cell with that. */
static TerminalCell on_own_background(TerminalCell shown, const Cell *cell)
{
    const bool colorless = shown.ink == COLOR_WHITE || shown.ink == COLOR_BLACK;
    if (shown.paper == COLOR_WHITE)
        return (TerminalCell){0, DEFAULT_NUMBER,
                              glyph_is_block(cell->glyph) && !colorless ? shown.ink
                                                                        : DEFAULT_NUMBER,
                              .style = STYLE_REVERSE};
    if (shown.paper == DEFAULT_NUMBER && colorless)
        shown.ink = DEFAULT_NUMBER;
    return shown;
}

TerminalCell painter_translate(const Look *look, const Cell *cell)
{
    if (look->depth == DEPTH_NONE)
        return (TerminalCell){.style = cell->style};
    const Color ink = glyph_is_block(cell->glyph) ? theme_fill(look->theme, cell->ink)
                                                  : theme_ink(look->theme, cell->ink, cell->paper);
    TerminalCell shown = {0, number_of(look, ink),
                          number_of(look, theme_fill(look->theme, cell->paper)),
                          .style = cell->style};
    if (look->depth == DEPTH_8 && look->theme == THEME_LIGHT)
        shown = on_basic_white(shown, cell);
    if (look->depth == DEPTH_8 && look->theme == THEME_TERMINAL)
        shown = on_own_background(shown, cell);
    if (look->depth == DEPTH_8 && is_dim(look->theme, cell, shown.ink))
        shown.weight = WEIGHT_DIM;
    return shown;
}

static bool same_attributes(const TerminalCell *a, const TerminalCell *b)
{
    return a->ink == b->ink && a->paper == b->paper && a->style == b->style &&
           a->weight == b->weight;
}

static bool is_blank(const TerminalCell *cell)
{
    return cell->glyph == L' ' && cell->style <= STYLE_BOLD && !cell->under_image;
}

static TerminalCell wanted_at(FrameState *frame, int column, int row)
{
    const Cell *cell = canvas_cell(frame->canvas, column, row);
    if (cell->ink != frame->source.ink || cell->paper != frame->source.paper ||
        cell->style != frame->source.style ||
        glyph_is_block(cell->glyph) != glyph_is_block(frame->source.glyph)) {
        frame->source = *cell;
        frame->translated = painter_translate(&frame->canvas->look, cell);
    }
    TerminalCell wanted = frame->translated;
    wanted.glyph = canvas_glyph(frame->canvas, column, row);
    wanted.under_image = cell->glyph == IMAGE_CELL;
    return wanted;
}

static void put_by_curses(const FrameState *frame, const TerminalCell *cell, int column, int row)
{
    static const attr_t styles[] = {[STYLE_PLAIN] = A_NORMAL,
                                    [STYLE_BOLD] = A_BOLD,
                                    [STYLE_REVERSE] = A_REVERSE,
                                    [STYLE_UNDERLINE] = A_UNDERLINE};
    int pair = frame->canvas->look.depth == DEPTH_NONE ? 0 : alloc_pair(cell->ink, cell->paper);
    cchar_t character;
    setcchar(&character, (wchar_t[]){cell->glyph, 0},
             styles[cell->style] | (cell->weight == WEIGHT_DIM ? A_DIM : A_NORMAL), 0, &pair);
    mvadd_wch(row, column, &character);
}

/* Erasing leaves the cursor where it was, and in some terminals an image too. */
static void flush_blanks(FrameState *frame)
{
    if (frame->blanks >= LEAST_ERASED && !frame->with_image) {
        for (const char *final = "XC"; *final; final++) {
            stream_text(frame->stream, "\033[");
            stream_number(frame->stream, frame->blanks);
            *stream_extend(frame->stream, 1) = *final;
        }
    } else if (frame->blanks > 0) {
        memset(stream_extend(frame->stream, (size_t)frame->blanks), ' ', (size_t)frame->blanks);
    }
    frame->blanks = 0;
}

static void put_directly(FrameState *frame, const TerminalCell *cell, int column, int row,
                         bool next)
{
    const TerminalCell *last = &frame->last_sent;
    const Depth depth = frame->canvas->look.depth;
    const bool restyled =
        last->paper == NO_PAPER || cell->style != last->style || cell->weight != last->weight;
    if (!next || !is_blank(cell) || !same_attributes(cell, last))
        flush_blanks(frame);
    if (!next)
        ansi_move(frame->stream, column, row);
    if (restyled)
        ansi_set_style(frame->stream, cell->style, cell->weight == WEIGHT_DIM);
    if (restyled || cell->ink != last->ink)
        ansi_set_color(frame->stream, depth, cell->ink, false);
    if (restyled || cell->paper != last->paper)
        ansi_set_color(frame->stream, depth, cell->paper, true);
    char glyph[MB_LEN_MAX + 1] = "";
    if (is_blank(cell))
        frame->blanks++;
    else
        stream_text(frame->stream, wctomb(glyph, cell->glyph) > 0 ? glyph : "?");
}

/* `next` says that the cursor is there already. */
static void put(FrameState *frame, const TerminalCell *cell, int column, int row, bool next)
{
    if (frame->stream) {
        put_directly(frame, cell, column, row, next);
        frame->bytes = (double)frame->stream->length + (frame->blanks > 0);
    } else {
        put_by_curses(frame, cell, column, row);
        frame->bytes +=
            (cell->glyph > 127        ? 3
             : is_blank(cell) && next ? 0.3
                                      : 1) +
            (next ? 0 : MOVE_BYTES) +
            (same_attributes(cell, &frame->last_sent) ? 0 : COLOR_BYTES[frame->canvas->look.depth]);
    }
    frame->last_sent = *cell;
}

/* In many fonts a block spills a pixel into the cells beside it, which stays when it goes. */
static bool leaves_streak(const TerminalCell *shown, const Canvas *canvas, int column, int row)
{
    return glyph_is_block(shown->glyph) && !canvas->look.lean &&
           shown->glyph != canvas_cell(canvas, column, row)->glyph;
}

/* A blank shows no ink, so it takes the last cell's: changes of colour are most of a frame's bytes.
 * It must differ from what is shown, though, or curses would not send it. */
static TerminalCell blank_after(const TerminalCell *last, const TerminalCell *shown, int paper)
{
    TerminalCell blank = last->paper == paper && last->style <= STYLE_BOLD
                             ? *last
                             : (TerminalCell){.ink = paper == 0, .paper = paper};
    blank.glyph = L' ';
    blank.under_image = false;
    if (is_blank(shown) && same_attributes(&blank, shown))
        blank.style = blank.style == STYLE_BOLD ? STYLE_PLAIN : STYLE_BOLD;
    return blank;
}

static void paint_row(Painter *painter, FrameState *frame, int row)
{
    TerminalCell *cells = &painter->cells[(size_t)row * (size_t)painter->columns];
    int cursor = -1;
    bool streak_behind = false;
    for (int column = 0; column < painter->columns; column++) {
        TerminalCell wanted = wanted_at(frame, column, row);
        TerminalCell *shown = &cells[column];
        const bool streaked =
            streak_behind || (column + 1 < painter->columns &&
                              leaves_streak(shown + 1, frame->canvas, column + 1, row));
        streak_behind = leaves_streak(shown, frame->canvas, column, row);
        if (is_blank(&wanted)) {
            if (is_blank(shown) && shown->paper == wanted.paper && !streaked)
                continue;
            wanted = blank_after(&frame->last_sent, shown, wanted.paper);
        } else if (wanted.glyph == shown->glyph && wanted.under_image == shown->under_image &&
                   same_attributes(&wanted, shown)) {
            continue;
        }
        *shown = wanted;
        if (wanted.glyph == WIDE_TAIL)
            continue;
        put(frame, &wanted, column, row, cursor == column);
        cursor = column + 1;
    }
}

static void reset_to_size(Painter *painter, const Canvas *canvas)
{
    const size_t count = (size_t)canvas->columns * (size_t)canvas->rows;
    painter_reset(painter);
    *painter =
        (Painter){memory_aligned(count, sizeof(TerminalCell)), canvas->columns, canvas->rows, 0};
    for (size_t i = 0; i < count; i++)
        painter->cells[i] = (TerminalCell){.glyph = WIDE_TAIL, .paper = NO_PAPER};
    clear();
}

PaintResult painter_paint(Painter *painter, const Canvas *canvas, double budget, bool with_image)
{
    if (painter->columns != canvas->columns || painter->rows != canvas->rows)
        reset_to_size(painter, canvas);
    Stream stream = {0};
    FrameState frame = {.canvas = canvas,
                        .last_sent.paper = NO_PAPER,
                        .source.paper = UINT32_MAX,
                        .stream = with_image || canvas->look.depth == DEPTH_DIRECT ? &stream : NULL,
                        .with_image = with_image};
    const int field_rows = canvas->rows - status_rows(canvas->rows);
    for (int row = field_rows; row < canvas->rows; row++)
        paint_row(painter, &frame, row);
    int painted = 0;
    for (; painted < field_rows && (painted == 0 || frame.bytes < budget); painted++)
        paint_row(painter, &frame, (painter->next_row + painted) % field_rows);
    painter->next_row = painted < field_rows ? (painter->next_row + painted) % field_rows : 0;
    move(canvas->rows - 1, canvas->columns - 1);
    refresh();
    flush_blanks(&frame);
    ansi_send(&stream);
    stream_free(&stream);
    return (PaintResult){frame.bytes, painted == field_rows};
}
