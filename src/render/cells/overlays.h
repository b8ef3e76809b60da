/* What is drawn over the balls: arrows, the centre of mass, the selection and the collision. */
#ifndef CAROM_RENDER_CELLS_OVERLAYS_H
#define CAROM_RENDER_CELLS_OVERLAYS_H

#include "render/camera.h"
#include "render/picture.h"

enum { MOST_ARROWS = 200 }; /* among more balls, only the selected one has an arrow */

void overlays_draw(Canvas *canvas, const Camera *camera, const Picture *picture,
                   const Totals *totals);

#endif
