/* Writes cells and images past curses, which knows neither direct colour unless TERM names it, nor
 * that it must not scroll or rewrite the cells under an image. */
#ifndef CAROM_TUI_ANSI_H
#define CAROM_TUI_ANSI_H

#include "render/canvas.h"

/* Bytes on their way to the terminal. Starts as zeros. */
typedef struct {
    char *bytes;
    size_t length, capacity;
} Stream;

/* Returns the room for `count` more bytes, which the caller fills. */
char *stream_extend(Stream *stream, size_t count);
void stream_text(Stream *stream, const char *text);
void stream_number(Stream *stream, int number);

/* From 0. */
void ansi_move(Stream *stream, int column, int row);

/* Colours are as look_color_number gives them; a negative one is the terminal's own. */
void ansi_set_style(Stream *stream, Style style, bool dim);
void ansi_set_color(Stream *stream, Depth depth, int number, bool paper);

/* Sends it all, leaves the cursor and the colours as curses believes them to be, and empties it. */
void ansi_send(Stream *stream);
void stream_free(Stream *stream);

#endif
