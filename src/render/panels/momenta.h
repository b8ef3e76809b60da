/* The momenta of a collision, tip to tail, before and after, on one scale. */
#ifndef CAROM_RENDER_PANELS_MOMENTA_H
#define CAROM_RENDER_PANELS_MOMENTA_H

#include "render/canvas.h"
#include "render/picture.h"

void momenta_draw(Canvas *canvas, Area area, const Impact *impact, Figures figures);

#endif
