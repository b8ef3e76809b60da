/* The terminal itself: taking it over, measuring it, and leaving it as it was. */
#ifndef CAROM_TUI_TERMINAL_H
#define CAROM_TUI_TERMINAL_H

#include "base/error.h"
#include "tui/options.h"

#include <stdio.h>

typedef struct {
    int width, height; /* pixels */
} CellSize;

typedef struct {
    struct screen *screen; /* of curses */
    FILE *keyboard;
    bool mouse;
    int columns, rows;
    CellSize cell; /* by the window's size, which may take in a border; or zeros */
    Look look;
} Terminal;

bool terminal_is_in_background(void);

bool terminal_open(Terminal *terminal, const TuiOptions *options, Error *error);
void terminal_close(Terminal *terminal);

/* Both come after terminal_open or terminal_leave. From the first on, answers are not echoed. */
void terminal_take_keyboard(void);
void terminal_take_screen(Terminal *terminal);

/* Follows the window's real size. */
void terminal_measure(Terminal *terminal);

/* At once, and past curses. */
void terminal_send(const char *sequence);

/* Asks for an answer once all that was sent has been shown. */
void terminal_query(void);

/* To hand the terminal back: stop the mouse, read the answers that are owed, then leave. */
void terminal_stop_mouse(const Terminal *terminal);
void terminal_leave(void);

#endif
