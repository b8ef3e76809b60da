/* One collision, burst or snap of a string, worked out in words and figures. The screen and the
 * explain report share it. */
#ifndef CAROM_RENDER_PANELS_CARD_H
#define CAROM_RENDER_PANELS_CARD_H

#include "render/panels/card_rows.h"
#include "render/picture.h"

/* Such as "the left wall". */
const char *card_side_phrase(Side side);

/* Names and units have rows of their own, so that scripts can read the others. */
Card card_for_report(const Impact *impact, Figures figures);

/* With as many digits as fit `columns`, and the speeds if they fit `rows`. */
Card card_for_screen(const Impact *impact, Figures figures, int columns, int rows);

#endif
