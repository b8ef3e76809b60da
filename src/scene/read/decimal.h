/* Numbers as spreadsheets write them, with a decimal point or a decimal comma. */
#ifndef CAROM_SCENE_DECIMAL_H
#define CAROM_SCENE_DECIMAL_H

#include "base/error.h"

/* What a whole table shows of its habits. `1,234` can only be read in that light. */
typedef struct {
    bool points, commas; /* some number surely has this for its decimal mark */
    bool semicolons;     /* between cells, which casts doubt on a point */
} DecimalStyle;

void decimal_observe(DecimalStyle *style, const char *cell);

/* Rewrites a number or a range in place, with a decimal point and no grouping. Text that is no
 * number is left for the parser to refuse. Fails where the table leaves its meaning in doubt. */
bool decimal_rewrite(const DecimalStyle *style, char *cell, Error *error);

/* Whether the cell starts as a number does, and whether it holds no more than that. */
bool decimal_starts_number(const char *cell);
bool decimal_is_number(const char *cell);

/* Whether it holds more than a number, a range or a fraction would. */
bool decimal_has_unit(const char *cell);

#endif
