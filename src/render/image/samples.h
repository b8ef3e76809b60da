/* The measured points, as crosses. */
#ifndef CAROM_RENDER_IMAGE_SAMPLES_H
#define CAROM_RENDER_IMAGE_SAMPLES_H

#include "render/image/viewport.h"
#include "render/shapes/shape.h"

/* Of a mark whose role is that of a sample. */
void samples_paint(const Viewport *viewport, const Shape *shape);

#endif
