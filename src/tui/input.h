/* Turns the terminal's bytes into keys, mouse reports and acknowledgements.
 *
 * curses is not asked: it loses mouse presses that arrive with motion, and passes on the pieces of
 * a sequence that it does not know, or that a slow link has split, as if they were keys. */
#ifndef CAROM_TUI_INPUT_H
#define CAROM_TUI_INPUT_H

#include "lab/event.h"

#include <stdbool.h>
#include <stddef.h>
#include <wchar.h>

typedef enum {
    INPUT_PLAIN,
    INPUT_ESCAPE,
    INPUT_AFTER_ESCAPE,
    INPUT_SEQUENCE,
    INPUT_SKIPPING
} InputState;

/* Starts as zeros. */
typedef struct {
    InputState state;
    char sequence[32];
    size_t length;
    int to_skip;
    mbstate_t character;
} Input;

#define ESCAPE_DELAY 0.05 /* s */

typedef void EventHandler(void *context, const Event *event);

void input_feed(Input *input, const unsigned char *bytes, size_t count, EventHandler *handle,
                void *context);

/* Call when nothing has come for ESCAPE_DELAY: a lone Esc is then a key. */
void input_time_out(Input *input, EventHandler *handle, void *context);

#endif
