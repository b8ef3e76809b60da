/* Draws the shapes that balls pass over: pockets, sources and probes, and the labels. */
#ifndef CAROM_RENDER_CELLS_MARKINGS_H
#define CAROM_RENDER_CELLS_MARKINGS_H

#include "render/camera.h"
#include "render/shapes/shape.h"

/* Before the solids and the balls. */
void markings_draw(Canvas *canvas, const Camera *camera, const Shapes *shapes);

/* After them. */
void markings_draw_labels(Canvas *canvas, const Camera *camera, const Shapes *shapes);

#endif
