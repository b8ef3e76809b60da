/* The one place that includes curses. */
#ifndef CAROM_TUI_CURSES_H
#define CAROM_TUI_CURSES_H

#define NCURSES_WIDECHAR 1
#include <curses.h>

#endif
