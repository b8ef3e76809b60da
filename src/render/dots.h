/* Points and lines finer than a cell: braille where there is any, else one character a cell.
 * Places are in cells from the top left corner of the canvas. */
#ifndef CAROM_RENDER_DOTS_H
#define CAROM_RENDER_DOTS_H

#include "base/vec2.h"
#include "render/canvas.h"

enum { DOTS_ACROSS = 2, DOTS_DOWN = 4 };

typedef struct {
    Canvas *canvas;
    Area clip;
    Color ink;
    char mark;   /* stands in for braille */
    bool marked; /* use `mark` even where there is braille */
} Stylus;

void dots_point(const Stylus *stylus, Vec2 place);
void dots_line(const Stylus *stylus, Vec2 from, Vec2 to);

/* The outline of an ellipse. */
void dots_ring(const Stylus *stylus, Vec2 centre, Vec2 radius);

#endif
