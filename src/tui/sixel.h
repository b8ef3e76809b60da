/* Writes an image as DEC's sixels. */
#ifndef CAROM_TUI_SIXEL_H
#define CAROM_TUI_SIXEL_H

#include "render/image/indexed.h"
#include "tui/ansi.h"
#include "tui/terminal.h"

/* The image covers these cells, and is clear in those that have text. `stale` says of each cell,
 * row by row, whether the terminal lacks it; it ends all false. */
void sixel_write(Stream *stream, const IndexedImage *image, Area area, CellSize cell, bool *stale);

#endif
