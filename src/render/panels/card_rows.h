/* A card once it is written: rows of text. */
#ifndef CAROM_RENDER_PANELS_CARD_ROWS_H
#define CAROM_RENDER_PANELS_CARD_ROWS_H

#include <stdbool.h>

enum {
    CARD_MOST_ROWS = 26,
    CARD_LABEL_WIDTH = 16,
    CARD_USUAL_DIGITS = 6,
    CARD_SCREEN_DIGITS = 4,
    CARD_NAME_WIDTH = 16
};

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

#endif
