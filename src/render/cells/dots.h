/* Points and lines finer than a cell: braille where there is any, else one character a cell.
 * Places are in cells from the top left corner of the canvas. */
#ifndef CAROM_RENDER_CELLS_DOTS_H
#define CAROM_RENDER_CELLS_DOTS_H

#include "base/vec2.h"
#include "render/canvas.h"

enum { DOTS_ACROSS = 2, DOTS_DOWN = 4 };

typedef struct {
    Canvas *canvas;
    Area clip;
    Color ink;
    wchar_t mark; /* stands in for braille */
    bool marked;  /* use `mark` even where there is braille */
} DotPen;

/* A cell that holds a block or a ball's label is spared, as a dot would take a bite out of it. */
void dots_point(const DotPen *dot_pen, Vec2 place);
void dots_disc(const DotPen *dot_pen, Vec2 centre, Vec2 radius);

/* Whether a cell holds braille. */
bool dots_are_in(const Cell *cell);

/* The character that runs most nearly along a direction of the world. */
wchar_t dots_stroke(Vec2 direction);

void dots_line(const DotPen *dot_pen, Vec2 from, Vec2 to);

/* Two dots thick. `direction` is the line's in the world. */
void dots_heavy_line(const DotPen *dot_pen, Vec2 from, Vec2 to, Vec2 direction);

#endif
