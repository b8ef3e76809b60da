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
    INPUT_AFTER_ESCAPE, /* a pause followed it, but the rest of a split sequence may yet come */
    INPUT_SEQUENCE,     /* after ESC [ */
    INPUT_SHIFT,        /* after ESC O */
    INPUT_STRING_START, /* after ESC ], ESC P or ESC _ */
    INPUT_STRING,       /* a control string, which is never typed */
    INPUT_SKIPPING
} InputState;

/* Starts as zeros. */
typedef struct {
    InputState state;
    char opener; /* the byte after ESC */
    char parameters[96];
    size_t length;
    int to_skip;
    bool owed;           /* set by the caller: the terminal has yet to answer a query */
    bool paused;         /* nothing has come for ESCAPE_DELAY */
    bool silent;         /* nor for input_patience */
    bool doubtful;       /* a pause came early in the sequence, so it may have been keys */
    bool opener_late;    /* a pause came before the opener, so that may be a key too */
    bool opener_stale;   /* and it was a long one */
    bool escape_held;    /* another ESC came just before: the Esc key, or Alt with this one */
    bool escape_pending; /* this ESC is the Esc key, unless an answer goes on from it */
    bool closing;        /* this ESC came in a string */
    bool pasting;
    bool blank_held; /* pasted line breaks and tabs are one blank, if more text follows */
    mbstate_t character;
} Input;

#define ESCAPE_DELAY 0.05 /* s */

typedef void EventHandler(void *context, const Event *event);

void input_feed(Input *input, const unsigned char *bytes, size_t count, EventHandler *handle,
                void *context);

/* Call when nothing has come for ESCAPE_DELAY: a lone Esc is then a key, unless an answer is owed.
 */
void input_time_out(Input *input, EventHandler *handle, void *context);

/* Call after that, when nothing has come for input_patience seconds. What might have begun an
 * answer is then given as keys; what surely has begun one never is. */
void input_give_up(Input *input, EventHandler *handle, void *context);
double input_patience(const Input *input);

#endif
