/* One collision or burst, worked out in words and figures. The screen and the explain report share
 * it. */
#ifndef CAROM_RENDER_CARD_H
#define CAROM_RENDER_CARD_H

#include "render/picture.h"

enum { CARD_MOST_ROWS = 24, CARD_LABEL_WIDTH = 16, CARD_USUAL_DIGITS = 6, CARD_NAME_WIDTH = 16 };

/* Where a row names a ball, in bytes. */
typedef struct {
    int start, end;
} Mention;

/* After the first, each row is a label of CARD_LABEL_WIDTH columns and then figures. */
typedef struct {
    char text[320];
    const char *unit; /* to be shown after the text, if there is room; empty if there is none */
    bool heading;
    Mention mentions[2]; /* of `a` and of `b`; either may be empty */
} CardRow;

typedef struct {
    CardRow rows[CARD_MOST_ROWS];
    int width, width_with_units, height;
} Card;

/* Such as "the left wall". */
const char *card_side_phrase(Side side);

/* Names and units have rows of their own, so that scripts can read the others. */
Card card_for_report(const Impact *impact, Figures figures);

/* With as many digits as fit `columns`, and the speeds if they fit `rows`. */
Card card_for_screen(const Impact *impact, Figures figures, int columns, int rows);

#endif
