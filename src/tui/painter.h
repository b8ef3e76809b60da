/* Sends a canvas to the terminal in as few bytes as it can. */
#ifndef CAROM_TUI_PAINTER_H
#define CAROM_TUI_PAINTER_H

#include "render/canvas.h"

typedef enum { WEIGHT_NORMAL, WEIGHT_DIM } Weight;

/* A cell in the terminal's own terms. */
typedef struct {
    wchar_t glyph;
    int ink, paper;
    Style style;
    Weight weight;
    bool under_image;
} TerminalCell;

/* Starts as zeros. */
typedef struct {
    TerminalCell *cells;
    int columns, rows;
    int next_row; /* where a frame that was cut short goes on */
} Painter;

typedef struct {
    double bytes; /* an estimate */
    bool whole;
} PaintResult;

/* The colours, as the terminal numbers them, and the style of a cell; -1 is its own colour. */
TerminalCell painter_translate(const Look *look, const Cell *cell);

/* The status bar always goes. Other rows go until `budget` is spent, and the rest next time.
 * The painter must be reset whenever `with_image` changes. */
PaintResult painter_paint(Painter *painter, const Canvas *canvas, double budget, bool with_image);

/* Frees it; the next frame is then drawn from nothing. */
void painter_reset(Painter *painter);

#endif
