/* Chooses the description of the terminal. Apart, as term.h takes such names as `columns`. */
#ifndef CAROM_TUI_TERMINFO_H
#define CAROM_TUI_TERMINFO_H

#include "base/error.h"

/* The name to start curses with, or NULL if carom cannot draw on this terminal. */
const char *terminfo_choose(Error *error);

#endif
