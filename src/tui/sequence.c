#include "tui/sequence.h"

#include <stdlib.h>
#include <string.h>

enum { BUTTON_BITS = 3, MOTION = 32, WHEEL = 64, MODIFIERS = 4 | 8 | 16 };

#define NO_EVENT ((Event){.kind = EVENT_NONE})

static Event key(Press press)
{
    return (Event){.kind = EVENT_KEY, .key = press};
}

/* "<button;column;row", ended by M, or by m for a release. */
static Event read_mouse(const char *parameters, char final)
{
    long numbers[3];
    for (size_t i = 0; i < 3; i++) {
        char *end = NULL;
        numbers[i] = strtol(parameters + 1, &end, 10);
        if (*end != (i < 2 ? ';' : '\0') || numbers[i] < 0 || numbers[i] > 1000000)
            return NO_EVENT;
        parameters = end;
    }
    Event event = {.column = (int)numbers[1] - 1, .row = (int)numbers[2] - 1};
    const long button = numbers[0] & ~(long)MODIFIERS;
    if (final == 'm')
        event.kind = button == 0 || button == BUTTON_BITS ? EVENT_MOUSE_UP : EVENT_NONE;
    else if (button == 0 || button == MOTION)
        event.kind = button == 0 ? EVENT_MOUSE_DOWN : EVENT_MOUSE_DRAG;
    else if (button == WHEEL || button == WHEEL + 1)
        event.kind = button == WHEEL ? EVENT_WHEEL_UP : EVENT_WHEEL_DOWN;
    return event;
}

static Event lettered_key(char final)
{
    static const char letters[] = "ABCDHFZ";
    static const Press keys[] = {PRESS_UP,   PRESS_DOWN, PRESS_RIGHT,   PRESS_LEFT,
                                 PRESS_HOME, PRESS_END,  PRESS_BACK_TAB};
    const char *letter = strchr(letters, final);
    return letter && *letter ? key(keys[letter - letters]) : NO_EVENT;
}

static Event numbered_key(long number)
{
    if (number == 1 || number == 7)
        return key(PRESS_HOME);
    if (number == 4 || number == 8)
        return key(PRESS_END);
    if (number == 5 || number == 6)
        return key(number == 5 ? PRESS_PAGE_UP : PRESS_PAGE_DOWN);
    return number == 3 ? key(PRESS_DELETE) : NO_EVENT;
}

Event sequence_control(const char *parameters, char final)
{
    if (*parameters == '<')
        return final == 'M' || final == 'm' ? read_mouse(parameters, final) : NO_EVENT;
    if (parameters[strspn(parameters, "0123456789;")])
        return NO_EVENT;
    if (final == 'n' && (!*parameters || strcmp(parameters, "0") == 0))
        return (Event){.kind = EVENT_ANSWER};
    if (strchr("~$^@", final)) /* rxvt has the last three for Shift and Ctrl */
        return numbered_key(strtol(parameters, NULL, 10));
    return lettered_key(final);
}

Event sequence_shifted(char final)
{
    /* The keypad sends Enter, *+,-./ and the digits 64 above their own codes. */
    if (final == 'M' || (final >= 'j' && final <= 'y'))
        return key(final - 64);
    return final == 'X' ? key('=') : lettered_key(final);
}
