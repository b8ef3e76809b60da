/* Splits delimited text into rows of cells, with libcsv, and knows the line of each. */
#ifndef CAROM_SCENE_ROWS_H
#define CAROM_SCENE_ROWS_H

#include "base/error.h"
#include "scene/read/lines.h"

#include <csv.h>

enum { MOST_COLUMNS = 1024 };

typedef struct {
    Lines lines;
    uint32_t line; /* where the present row starts */
    char *cells[MOST_COLUMNS];
    size_t count;
    bool failed;
    /* The rest is private. */
    struct csv_parser parser;
    char text[2 * LONGEST_LINE];
    size_t used;
    bool ended, overflowed;
} Rows;

/* Reads on from the line after `lines`. */
Rows *rows_open(Lines lines, char delimiter);
void rows_close(Rows *rows);

/* Moves to the next row, passing over blank lines and comments. Returns false at the end, and
 * with `failed` set if the quoting is broken. */
bool rows_next(Rows *rows, Error *error);

#endif
