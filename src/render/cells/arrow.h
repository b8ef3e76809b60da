/* Arrows: heavy strokes, so that they are not taken for trails. Places are in cells. */
#ifndef CAROM_RENDER_CELLS_ARROW_H
#define CAROM_RENDER_CELLS_ARROW_H

#include "render/camera.h"

typedef struct {
    Vec2 tail, head; /* both in view */
    Vec2 direction;  /* in the world */
    Color ink;
} Arrow;

/* `tail` and `length` are in metres. It is cut short at the edge of the view, and keeps its head.
 */
Arrow arrow_from(const Camera *camera, Vec2 tail, Vec2 direction, double length, Color ink);

wchar_t arrow_head_glyph(Glyphs glyphs, Vec2 way);

/* Draw every shaft before any head. */
void arrow_draw_shaft(Canvas *canvas, const Camera *camera, const Arrow *arrow);
void arrow_draw_head(Canvas *canvas, const Arrow *arrow);

#endif
