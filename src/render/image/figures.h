/* The list of shapes, on a surface. */
#ifndef CAROM_RENDER_IMAGE_FIGURES_H
#define CAROM_RENDER_IMAGE_FIGURES_H

#include "render/image/viewport.h"
#include "render/shapes/shape.h"

/* What to make the list for. */
Medium figures_medium(const Viewport *viewport, bool on_paper);

/* With `flat` nothing is shaded or fades, for an image of few colours. */
void figures_draw(const Viewport *viewport, const Shapes *shapes, bool flat);

#endif
