/* Every key of the screen. One table drives the keys, the help and the line of hints. */
#ifndef CAROM_LAB_ACTION_ACTIONS_H
#define CAROM_LAB_ACTION_ACTIONS_H

#include "lab/event.h"
#include "lab/lab.h"
#include "render/picture.h"

/* What a key does while a long step, rewind or search is under way. */
typedef enum { BUSY_WAITS, BUSY_PASSES, BUSY_INTERRUPTS } WhileBusy;

/* When an action is hinted at. */
typedef enum {
    HINT_PLAIN = 1,
    HINT_SELECTED = 2,
    HINT_CARD = 4,
    HINT_EMPTY = 32, /* there is no ball, and no source of any */
    HINT_ALWAYS = HINT_PLAIN | HINT_SELECTED | HINT_CARD | HINT_EMPTY,
    /* With the plain ones, in a world that has such a side. */
    HINT_PISTON = 8,
    HINT_WARM = 16,
    HINT_PAUSED = 64,   /* with the plain ones */
    HINT_UNSAVED = 128, /* with any but those of the card */
} HintWhen;

enum { MOST_ACTION_KEYS = 4 };

typedef struct {
    Press keys[MOST_ACTION_KEYS]; /* none, for a line that only explains the mouse */
    const char *label, *meaning;
    ActionHandler *run;
    WhileBusy while_busy;
    HintWhen hint_when;
    Hint hint;
    const char *heading; /* starts a page of the help */
    bool basic;          /* it is on the first page too */
} Action;

extern const Action actions[]; /* ends with a NULL label */

void actions_run(Lab *lab, Press key);
WhileBusy actions_while_busy(Press key);
Hints actions_hints(const Lab *lab);

/* Those of a running lab with nothing selected. */
Hints actions_plain_hints(void);

#endif
