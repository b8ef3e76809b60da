/* One collision or burst, worked out in words and figures. The screen and the explain report share
 * it. */
#ifndef CAROM_RENDER_CARD_H
#define CAROM_RENDER_CARD_H

#include "physics/collide/impact.h"

enum { CARD_MOST_ROWS = 16, CARD_LABEL_WIDTH = 16, CARD_MOST_DIGITS = 6 };

/* ASCII. After the first, each row is a label of CARD_LABEL_WIDTH columns and then figures. */
typedef struct {
    char rows[CARD_MOST_ROWS][200];
    int width, height;
    int table_row; /* that of the table's headings */
} Card;

/* Such as "the left wall". */
const char *card_side_phrase(Side side);

/* With as many digits as fit `columns`. */
Card card_write(const Impact *impact, int columns);

#endif
