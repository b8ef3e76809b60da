/* Tells a spreadsheet's row of sums from a ball. */
#ifndef CAROM_SCENE_READ_SUMS_H
#define CAROM_SCENE_READ_SUMS_H

#include "scene/settings.h"

/* Of the balls so far. Start it at zero. */
typedef struct {
    size_t balls;
    size_t given[MOST_SECTION_KEYS]; /* how many have each key */
    double total[MOST_SECTION_KEYS], magnitude[MOST_SECTION_KEYS];
} Sums;

typedef enum {
    ROW_BALL,
    ROW_UNPLACED, /* it alone has no position */
    ROW_ADDS_UP,  /* its numbers are the sums, but nothing else sets it apart */
    ROW_SUMS,
} RowKind;

void sums_add(Sums *sums, const Settings *ball);
RowKind sums_judge(const Sums *sums, const Settings *row);

/* Such as `Total:` or `Summe`. */
bool sums_is_label(const char *cell);

#endif
