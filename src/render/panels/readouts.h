/* The numbers that are docked at the edges of the field: the card with its momenta, the table of
 * balls, and the large count of hits. */
#ifndef CAROM_RENDER_PANELS_READOUTS_H
#define CAROM_RENDER_PANELS_READOUTS_H

#include "physics/model/totals.h"
#include "render/canvas.h"
#include "render/picture.h"

enum { CARD_COLUMNS = 80 }; /* kept for the card, before anything is put beside it */

/* Returns what they leave of the field. `momenta` gets the room for the card's diagram, which the
 * caller draws in its own medium; it may be empty. */
Area readouts_draw(Canvas *canvas, Area field, const Picture *picture, const Totals *totals,
                   Area *momenta);

#endif
