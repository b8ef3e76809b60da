/* Splits delimited text into rows of cells, with libcsv, and knows the line of each. */
#ifndef CAROM_SCENE_ROWS_H
#define CAROM_SCENE_ROWS_H

#include "base/error.h"
#include "scene/read/lines.h"

#include <csv.h>

enum { MOST_COLUMNS = 1024, BLANKS = ' ' /* as a delimiter, any run of spaces and tabs */ };

typedef struct {
    Lines lines;
    uint32_t line; /* where the present row starts */
    char *cells[MOST_COLUMNS];
    size_t count;
    bool hashed; /* it starts with '#' and no blank, so it may be a comment */
    bool failed;
    /* The rest is private. */
    struct csv_parser parser;
    char text[2 * LONGEST_LINE];
    char closed_up[LONGEST_LINE];
    size_t used;
    bool ended, overflowed;
} Rows;

/* Reads on from the line after `lines`. */
Rows *rows_open(Lines lines, char delimiter);
void rows_close(Rows *rows);

/* Moves to the next row, passing over blank lines and comments. Returns false at the end, and
 * with `failed` set if the quoting is broken. */
bool rows_next(Rows *rows, Error *error);

/* The same for the very next line, without the '#' that it starts with. */
bool rows_next_uncommented(Rows *rows, Error *error);

/* How many cells hold anything, and how many hold a number and no more. */
size_t rows_count_filled(const Rows *rows);
size_t rows_count_numbers(const Rows *rows);

/* The first cell that holds anything, or "". */
const char *rows_label(const Rows *rows);

#endif
