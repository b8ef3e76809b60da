/* Turns the terminal's bytes into events, by the grammar of ECMA-48.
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
    INPUT_AFTER_ESCAPE, /* it was given as a key, but the rest of a split sequence may yet come */
    INPUT_SEQUENCE,     /* after ESC [ */
    INPUT_SHIFT,        /* after ESC O */
    INPUT_STRING,       /* a control string, which is dropped */
    INPUT_SKIPPING
} InputState;

/* Starts as zeros. */
typedef struct {
    InputState state;
    char parameters[32];
    size_t length;
    int to_skip;
    bool paused;      /* nothing has come for ESCAPE_DELAY */
    bool doubtful;    /* a pause followed ESC [, so it may have been Alt-[ */
    bool escape_held; /* another ESC came just before: the Esc key, or Alt with this one */
    bool pasting;
    bool blank_held; /* pasted line breaks and tabs are one blank, if more text follows */
    mbstate_t character;
} Input;

#define ESCAPE_DELAY 0.05 /* s */

typedef void EventHandler(void *context, const Event *event);

void input_feed(Input *input, const unsigned char *bytes, size_t count, EventHandler *handle,
                void *context);

/* Call when nothing has come for ESCAPE_DELAY: a lone Esc is then a key, and what began like
 * a sequence was Alt with a key, which means nothing. */
void input_time_out(Input *input, EventHandler *handle, void *context);

#endif
