/* Draws the world of the screen as an image, which fills the cells that were left for it. */
#ifndef CAROM_RENDER_IMAGE_LIVE_H
#define CAROM_RENDER_IMAGE_LIVE_H

#include "render/image/surface.h"
#include "render/screen.h"
#include "render/shapes/shape.h"

/* `surface` is as large as the layout's image, and has no format. Where the canvas has text, it is
 * left clear. `previews` are those of draw mode. */
void live_draw(ImageSurface *surface, const Canvas *canvas, const Layout *layout,
               const Picture *picture, const Shapes *previews);

#endif
