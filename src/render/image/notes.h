/* What is drawn over the world of an image: arrows, marks, names and masses. */
#ifndef CAROM_RENDER_IMAGE_NOTES_H
#define CAROM_RENDER_IMAGE_NOTES_H

#include "render/image/viewport.h"
#include "render/shapes/shape.h"

void notes_draw(const Viewport *viewport, const Shapes *shapes);

#endif
