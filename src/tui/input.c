#include "tui/input.h"

#include "tui/sequence.h"

#include <string.h>

enum { OLD_REPORT_BYTES = 3 };

typedef struct {
    Input *input;
    EventHandler *handle;
    void *context;
} Parser;

/* No key is pressed during a paste, whatever the text holds. */
static void emit(const Parser *parser, Event event)
{
    if (event.kind != EVENT_NONE &&
        (!parser->input->pasting || event.kind == EVENT_PASTE || event.kind == EVENT_ANSWER))
        parser->handle(parser->context, &event);
}

static void emit_key(const Parser *parser, Press key)
{
    emit(parser, (Event){.kind = EVENT_KEY, .key = key});
}

static void take_character(const Parser *parser, wchar_t character)
{
    Input *input = parser->input;
    if (!input->pasting) {
        emit_key(parser, character == '\n'   ? PRESS_ENTER
                         : character == '\b' ? PRESS_ERASE
                                             : character);
    } else if (character >= '\t' && character <= '\r') {
        input->blank_held = true;
    } else if (character >= ' ' && character != PRESS_ERASE) {
        if (input->blank_held)
            emit(parser, (Event){.kind = EVENT_PASTE, .key = ' '});
        input->blank_held = false;
        emit(parser, (Event){.kind = EVENT_PASTE, .key = character});
    }
}

static void take_plain(const Parser *parser, unsigned char byte)
{
    Input *input = parser->input;
    input->state = byte == PRESS_ESCAPE ? INPUT_ESCAPE : INPUT_PLAIN;
    wchar_t character = byte;
    const size_t length =
        byte < 128 ? 1 : mbrtowc(&character, (const char *)&byte, 1, &input->character);
    if (length != (size_t)-2)
        input->character = (mbstate_t){0};
    if (length == 1 && character != 0 && character != PRESS_ESCAPE && character < PRESS_UP)
        take_character(parser, character);
}

static void release_escape(const Parser *parser)
{
    if (parser->input->escape_held)
        emit_key(parser, PRESS_ESCAPE);
    parser->input->escape_held = false;
}

/* What followed Alt-[ was typed, and is given back. */
static void abandon_sequence(const Parser *parser)
{
    Input *input = parser->input;
    input->state = INPUT_PLAIN;
    release_escape(parser);
    for (size_t i = 0; input->doubtful && i < input->length; i++)
        emit_key(parser, input->parameters[i]);
}

static void take_after_escape(const Parser *parser, unsigned char byte)
{
    Input *input = parser->input;
    if (byte == '[' || byte == 'O') {
        input->state = byte == '[' ? INPUT_SEQUENCE : INPUT_SHIFT;
        input->length = 0;
        *input->parameters = '\0';
        input->doubtful = false;
        return;
    }
    release_escape(parser);
    if (byte == PRESS_ESCAPE) {
        input->escape_held = true;
        return;
    }
    input->state = byte && strchr("]PX^_", byte) && !input->pasting ? INPUT_STRING : INPUT_PLAIN;
    if (byte == PRESS_TAB) /* the Linux console's Shift-Tab */
        emit_key(parser, PRESS_BACK_TAB);
    else if (byte == PRESS_INTERRUPT)
        emit_key(parser, PRESS_INTERRUPT);
}

static void end_sequence(const Parser *parser, char final)
{
    Input *input = parser->input;
    const char *parameters = input->parameters;
    const bool control = input->state == INPUT_SEQUENCE;
    const Event event = control ? sequence_control(parameters, final) : sequence_shifted(final);
    const bool opens = final == '~' && strcmp(parameters, "200") == 0;
    const bool closes = final == '~' && strcmp(parameters, "201") == 0;
    const bool known = event.kind != EVENT_NONE || opens || closes || *parameters == '<';
    if (input->doubtful && (!known || !*parameters)) {
        abandon_sequence(parser);
        emit_key(parser, final);
        return;
    }
    input->state = INPUT_PLAIN;
    input->escape_held &= event.kind != EVENT_KEY;
    release_escape(parser);
    if (opens || closes) {
        input->pasting = opens;
        input->blank_held = false;
    } else if (control && !*parameters && (final == 'M' || final == '[')) {
        /* An old-style mouse report, or a function key of the Linux console. */
        input->state = INPUT_SKIPPING;
        input->to_skip = final == 'M' ? OLD_REPORT_BYTES : 1;
    }
    emit(parser, event);
}

/* rxvt ends a shifted key with $, which in the standard is only an intermediate byte. */
static bool is_final(const Input *input, unsigned char byte)
{
    return byte >= '@' || (byte == '$' && strspn(input->parameters, "0123456789") == input->length);
}

static void take_in_sequence(const Parser *parser, unsigned char byte)
{
    Input *input = parser->input;
    if (byte < ' ' || byte > '~') {
        abandon_sequence(parser);
        take_plain(parser, byte);
    } else if (is_final(input, byte)) {
        end_sequence(parser, (char)byte);
    } else if (input->length + 1 < sizeof input->parameters) {
        input->parameters[input->length++] = (char)byte;
        input->parameters[input->length] = '\0';
    }
}

static void take_byte(const Parser *parser, unsigned char byte)
{
    Input *input = parser->input;
    if (input->state == INPUT_ESCAPE || (input->state == INPUT_AFTER_ESCAPE && byte == '['))
        take_after_escape(parser, byte);
    else if (input->state == INPUT_SEQUENCE || input->state == INPUT_SHIFT)
        take_in_sequence(parser, byte);
    else if (input->state == INPUT_SKIPPING && byte >= ' ')
        input->state = --input->to_skip > 0 ? INPUT_SKIPPING : INPUT_PLAIN;
    else if (input->state == INPUT_STRING && (byte >= ' ' || byte == '\a'))
        input->state = byte == '\a' ? INPUT_PLAIN : INPUT_STRING;
    else
        take_plain(parser, byte);
}

void input_feed(Input *input, const unsigned char *bytes, size_t count, EventHandler *handle,
                void *context)
{
    const Parser parser = {input, handle, context};
    for (size_t i = 0; i < count; i++) {
        /* The way out of a paste whose end was lost. */
        input->pasting &= !(input->paused && bytes[i] == PRESS_INTERRUPT);
        input->paused = false;
        take_byte(&parser, bytes[i]);
    }
}

/* A slow link may split an answer or a mouse report anywhere. */
static bool may_be_report(const char *parameters)
{
    return !*parameters || *parameters == '<' || strcmp(parameters, "0") == 0;
}

void input_time_out(Input *input, EventHandler *handle, void *context)
{
    const Parser parser = {input, handle, context};
    input->paused = true;
    release_escape(&parser);
    if (input->state == INPUT_ESCAPE) {
        input->state = INPUT_AFTER_ESCAPE;
        emit_key(&parser, PRESS_ESCAPE);
    } else if (input->state == INPUT_SHIFT || input->state == INPUT_STRING) {
        input->state = INPUT_PLAIN;
    } else if (input->state == INPUT_SEQUENCE && !input->pasting) {
        input->doubtful |= input->length == 0;
        if (input->doubtful && !may_be_report(input->parameters))
            abandon_sequence(&parser);
    }
}
