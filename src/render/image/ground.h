/* What lies behind the world of an image: the box or a grid, and the ruler. */
#ifndef CAROM_RENDER_IMAGE_GROUND_H
#define CAROM_RENDER_IMAGE_GROUND_H

#include "render/image/viewport.h"

/* In metres: a round length, for the grid, the ruler and the scale. */
double ground_pitch(const Viewport *viewport);

/* Walls are solid, periodic edges dashed, and an open world has a grid instead. */
void ground_draw(const Viewport *viewport, const Rules *rules);

/* Under the frame and to its left, with a grid across it. */
void ground_draw_ruler(const Viewport *viewport);

#endif
