/* The measured points, as crosses. */
#ifndef CAROM_RENDER_CELLS_SAMPLES_H
#define CAROM_RENDER_CELLS_SAMPLES_H

#include "render/camera.h"
#include "render/shapes/shape.h"

wchar_t samples_glyph(const Look *look);

/* The samples go under the balls, and where each track is now over them. */
void samples_draw(Canvas *canvas, const Camera *camera, const Shapes *shapes, bool over_balls);

#endif
