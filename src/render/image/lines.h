/* Trails, paths and other plain lines, on a surface. */
#ifndef CAROM_RENDER_IMAGE_LINES_H
#define CAROM_RENDER_IMAGE_LINES_H

#include "render/image/viewport.h"
#include "render/shapes/shape.h"

/* Draws `first` in one stroke with the lines after it that look the same. Returns the last. */
const Shape *lines_draw(const Viewport *viewport, const Shape *first, const Shape *end, bool flat);

#endif
