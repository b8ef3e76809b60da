/* Draws the shapes of draw mode: its grid, outlines, arrows to drag, handles and cursor. */
#ifndef CAROM_RENDER_CELLS_PREVIEWS_H
#define CAROM_RENDER_CELLS_PREVIEWS_H

#include "render/camera.h"
#include "render/shapes/shape.h"

void previews_draw(Canvas *canvas, const Camera *camera, const Shapes *shapes);

#endif
