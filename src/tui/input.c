#include "tui/input.h"

#include <stdlib.h>
#include <string.h>

enum { BUTTON_BITS = 3, MOTION = 32, WHEEL = 64, MODIFIERS = 4 | 8 | 16, OLD_REPORT_BYTES = 3 };

_Static_assert(PRESS_DOWN - PRESS_UP == 'B' - 'A' && PRESS_RIGHT - PRESS_UP == 'C' - 'A' &&
                   PRESS_LEFT - PRESS_UP == 'D' - 'A',
               "the arrows are in the order of their sequences");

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
        if (*end != (i < 2 ? ';' : '\0') || labs(numbers[i]) > 1000000)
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

static Event end_sequence(Input *input, char final)
{
    const char *parameters = input->sequence;
    input->sequence[input->length] = '\0';
    input->state = INPUT_PLAIN;
    if (*parameters == '<')
        return final == 'M' || final == 'm' ? read_mouse(parameters, final) : NO_EVENT;
    if (final >= 'A' && final <= 'D')
        return key(PRESS_UP + (final - 'A'));
    if (final == 'Z')
        return key(PRESS_BACK_TAB);
    if (final == '~' && strcmp(parameters, "3") == 0)
        return key(PRESS_DELETE);
    if (final == 'n' && (!*parameters || strcmp(parameters, "0") == 0))
        return (Event){.kind = EVENT_ANSWER};
    /* An old-style mouse report, or a function key of the Linux console. */
    if (!*parameters && (final == 'M' || final == '[')) {
        input->state = INPUT_SKIPPING;
        input->to_skip = final == 'M' ? OLD_REPORT_BYTES : 1;
    }
    return NO_EVENT;
}

static Event take_plain(Input *input, unsigned char byte)
{
    input->state = byte == PRESS_ESCAPE ? INPUT_ESCAPE : INPUT_PLAIN;
    if (byte < 128) {
        input->character = (mbstate_t){0};
        if (byte == PRESS_ESCAPE || byte == 0)
            return NO_EVENT;
        return key(byte == '\n' ? PRESS_ENTER : byte == '\b' ? PRESS_ERASE : byte);
    }
    wchar_t character = 0;
    const size_t length = mbrtowc(&character, (const char *)&byte, 1, &input->character);
    if (length == (size_t)-1)
        input->character = (mbstate_t){0};
    return length == 1 && character < PRESS_UP ? key(character) : NO_EVENT;
}

static Event take_after_escape(Input *input, unsigned char byte)
{
    const bool prompt = input->state == INPUT_ESCAPE;
    if (byte == '[' || (byte == 'O' && prompt)) {
        input->state = INPUT_SEQUENCE;
        input->length = 0;
        return NO_EVENT;
    }
    if (prompt && byte == PRESS_TAB) { /* the Linux console's Shift-Tab */
        input->state = INPUT_PLAIN;
        return key(PRESS_BACK_TAB);
    }
    return take_plain(input, byte);
}

static Event take_byte(Input *input, unsigned char byte)
{
    switch (input->state) {
    case INPUT_ESCAPE:
    case INPUT_AFTER_ESCAPE:
        return take_after_escape(input, byte);
    case INPUT_SEQUENCE:
        if (byte < ' ')
            return take_plain(input, byte);
        if (byte >= '@')
            return end_sequence(input, (char)byte);
        if (input->length + 1 < sizeof input->sequence)
            input->sequence[input->length++] = (char)byte;
        return NO_EVENT;
    case INPUT_SKIPPING:
        if (--input->to_skip == 0)
            input->state = INPUT_PLAIN;
        return NO_EVENT;
    default:
        return take_plain(input, byte);
    }
}

void input_time_out(Input *input, EventHandler *handle, void *context)
{
    if (input->state != INPUT_ESCAPE)
        return;
    input->state = INPUT_AFTER_ESCAPE; /* the rest of a split sequence may yet come */
    const Event escape = key(PRESS_ESCAPE);
    handle(context, &escape);
}

void input_feed(Input *input, const unsigned char *bytes, size_t count, EventHandler *handle,
                void *context)
{
    for (size_t i = 0; i < count; i++) {
        if (!strchr("[O\t", bytes[i]))
            input_time_out(input, handle, context);
        const Event event = take_byte(input, bytes[i]);
        if (event.kind != EVENT_NONE)
            handle(context, &event);
    }
}
