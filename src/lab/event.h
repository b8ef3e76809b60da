/* What the user does: keys and the mouse. */
#ifndef CAROM_LAB_EVENT_H
#define CAROM_LAB_EVENT_H

#include "base/vec2.h"

#include <wchar.h>

#define CONTROL(letter) ((letter) - '@')

/* A character, or one of these. */
typedef wchar_t Press;
enum {
    PRESS_TAB = '\t',
    PRESS_ENTER = '\r',
    PRESS_INTERRUPT = CONTROL('C'),
    PRESS_REDRAW = CONTROL('L'),
    PRESS_SAVE = CONTROL('S'),
    PRESS_ESCAPE = 27,
    PRESS_ERASE = 127,
    PRESS_UP = 0x110000, /* past all of Unicode */
    PRESS_DOWN,
    PRESS_RIGHT,
    PRESS_LEFT,
    PRESS_BACK_TAB,
    PRESS_HOME,
    PRESS_END,
    PRESS_PAGE_UP,
    PRESS_PAGE_DOWN,
    PRESS_DELETE,
};

_Static_assert(WCHAR_MAX >= PRESS_DELETE, "a Press holds any character and any named key");

/* In the world, where y points up; zero for any other key. */
static inline Vec2 arrow_direction(Press key)
{
    return (Vec2){(key == PRESS_RIGHT) - (key == PRESS_LEFT),
                  (key == PRESS_UP) - (key == PRESS_DOWN)};
}

typedef enum {
    EVENT_NONE,
    EVENT_KEY,
    EVENT_MOUSE_DOWN,
    EVENT_MOUSE_DRAG,
    EVENT_MOUSE_UP,
    EVENT_WHEEL_UP,
    EVENT_WHEEL_DOWN,
    EVENT_PASTE, /* one character of pasted text, in `key` */

    /* The terminal's answers, which are never given to the lab. */
    EVENT_ANSWER,       /* it has shown a frame */
    EVENT_HAS_KITTY,    /* it has kitty graphics */
    EVENT_ATTRIBUTES,   /* `column` is 1 if it has sixel graphics, else 0 */
    EVENT_SIXEL_COLORS, /* so many, in `column` */
    EVENT_CELL_SIZE,    /* in pixels: `column` across and `row` down */
} EventKind;

typedef struct {
    EventKind kind;
    Press key;
    int column, row; /* from 0 */
} Event;

static inline bool event_is_answer(const Event *event)
{
    return event->kind >= EVENT_ANSWER;
}

#endif
