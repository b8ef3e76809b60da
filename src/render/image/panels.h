/* The screen's panels in an image. They are laid out in cells, as on the screen. */
#ifndef CAROM_RENDER_IMAGE_PANELS_H
#define CAROM_RENDER_IMAGE_PANELS_H

#include "render/canvas.h"
#include "render/image/surface.h"
#include "render/panels/curves.h"
#include "render/panels/momenta.h"

/* `cell` is the size of one, in pixels. Frames are left out, as the panels' paper sets them off. */
void panels_draw_text(const ImageSurface *surface, Vec2 cell, const Canvas *canvas);
void panels_draw_momenta(const ImageSurface *surface, Vec2 cell, const Momenta *momenta);

/* It fills the surface. */
void panels_draw_graph(const ImageSurface *surface, const Graph *graph);

#endif
