/* What the sequences that terminals send mean. One that means nothing here gives EVENT_NONE. */
#ifndef CAROM_TUI_SEQUENCE_H
#define CAROM_TUI_SEQUENCE_H

#include "lab/event.h"

/* ESC [, then `parameters` with any intermediate bytes, then `final`. */
Event sequence_control(const char *parameters, char final);

/* ESC O, then `final`: the arrows and the keypad in application mode. */
Event sequence_shifted(char final);

/* ESC, then `opener`, then `body` up to the string's end. */
Event sequence_string(char opener, const char *body);

#endif
