/* What the parts of the card share: adding rows, and spelling figures. */
#ifndef CAROM_RENDER_PANELS_CARD_WRITER_H
#define CAROM_RENDER_PANELS_CARD_WRITER_H

#include "base/error.h"
#include "base/number.h"
#include "render/panels/card_rows.h"
#include "render/picture.h"

/* Each takes fewer rows than the one before. */
typedef enum { FIT_WHOLE, FIT_ONE_SPEED, FIT_ONE_SPIN, FIT_NO_SPEED } CardFit;

typedef struct {
    char text[96];
} Phrase;

typedef struct {
    const Impact *impact; /* from motion_of_impact */
    Figures figures;
    bool wall;   /* a side or an obstacle */
    bool moving; /* a side */
    bool on_screen;
    int digits;
    CardFit fit;
    Card card;
} CardWriter;

CardRow *card_add_row(CardWriter *writer, const char *label, const char *unit, const char *format,
                      ...) PRINTF_LIKE(4);

NumberText card_scalar(const CardWriter *writer, double value);

/* On the screen, without a component that lies past the sixth digit of the vector's length: the
 * stepping solver's error is of that size. Reports and --digits keep it. */
Vec2 card_significant(const CardWriter *writer, Vec2 value);
Phrase card_vector(const CardWriter *writer, Vec2 value);

/* The same, for what the collision decides: a question mark while results are hidden. */
NumberText card_scalar_result(const CardWriter *writer, double value);
Phrase card_vector_result(const CardWriter *writer, Vec2 value);

/* "ball 2", or on the screen "car (2)" if it has a name. */
Phrase card_ball(const CardWriter *writer, const Party *party);

#endif
