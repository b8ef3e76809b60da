/* The numbers that are docked at the edges of the field: the card with its momenta, the table of
 * balls, and the large count of hits. */
#ifndef CAROM_RENDER_READOUTS_H
#define CAROM_RENDER_READOUTS_H

#include "render/canvas.h"
#include "render/motion.h"
#include "render/picture.h"

/* Returns what they leave of the field. */
Area readouts_draw(Canvas *canvas, Area field, const Picture *picture, const Totals *totals);

#endif
