/* What lies behind the balls: the box or a grid, the caption, trails and the selected path. */
#ifndef CAROM_RENDER_CELLS_BACKDROP_H
#define CAROM_RENDER_CELLS_BACKDROP_H

#include "render/camera.h"
#include "render/picture.h"
#include "render/shapes/shape.h"

void backdrop_draw(Canvas *canvas, Area field, const Camera *camera, const Picture *picture,
                   const Shapes *shapes);

/* Comes after the sides, as it may lie on the ceiling. */
void backdrop_draw_caption(Canvas *canvas, Area field, const Camera *camera,
                           const Picture *picture);

/* Without colour, a table has no cloth. */
Color backdrop_paper(const Look *look, const Rules *rules);

#endif
