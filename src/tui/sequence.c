#include "tui/sequence.h"

#include <stdlib.h>
#include <string.h>

enum { BUTTON_BITS = 3, MOTION = 32, WHEEL = 64, MODIFIERS = 4 | 8 | 16 };
enum { LARGEST_NUMBER = 1000000, MOST_ATTRIBUTES = 40, SIXEL_ATTRIBUTE = 4 };

#define NO_EVENT ((Event){.kind = EVENT_NONE})

static Event key(Press press)
{
    return (Event){.kind = EVENT_KEY, .key = press};
}

/* Reads up to `room` numbers between semicolons. Returns their count, or 0 for anything else. */
static size_t read_numbers(const char *text, long *numbers, size_t room)
{
    for (size_t count = 0; count < room; count++) {
        char *end = NULL;
        numbers[count] = strtol(text, &end, 10);
        if ((*end && *end != ';') || numbers[count] < 0 || numbers[count] > LARGEST_NUMBER)
            return 0;
        if (!*end)
            return count + 1;
        text = end + 1;
    }
    return 0;
}

/* The device attributes, after their first; or the number of colour registers. */
static Event read_abilities(const char *parameters, char final)
{
    long numbers[MOST_ATTRIBUTES];
    const size_t count = read_numbers(parameters + 1, numbers, MOST_ATTRIBUTES);
    for (size_t i = 1; final == 'c' && i < count; i++)
        if (numbers[i] == SIXEL_ATTRIBUTE)
            return (Event){.kind = EVENT_ATTRIBUTES, .column = 1};
    if (final == 'c')
        return (Event){.kind = EVENT_ATTRIBUTES};
    if (final == 'S' && count == 3 && numbers[0] == 1 && numbers[1] == 0)
        return (Event){.kind = EVENT_SIXEL_COLORS, .column = (int)numbers[2]};
    return NO_EVENT;
}

/* "6;height;width". */
static Event read_cell_size(const char *parameters)
{
    long numbers[3];
    if (read_numbers(parameters, numbers, 3) != 3 || numbers[0] != 6)
        return NO_EVENT;
    return (Event){.kind = EVENT_CELL_SIZE, .column = (int)numbers[2], .row = (int)numbers[1]};
}

/* "<button;column;row", ended by M, or by m for a release. */
static Event read_mouse(const char *parameters, char final)
{
    long numbers[3];
    if (read_numbers(parameters + 1, numbers, 3) != 3)
        return NO_EVENT;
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
    if (*parameters == '?')
        return read_abilities(parameters, final);
    if (final == 't')
        return read_cell_size(parameters);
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

Event sequence_string(char opener, const char *body)
{
    const char *message = strchr(body, ';');
    return opener == '_' && *body == 'G' && message && strcmp(message, ";OK") == 0
               ? (Event){.kind = EVENT_HAS_KITTY}
               : NO_EVENT;
}
