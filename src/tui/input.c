#include "tui/input.h"

#include "tui/sequence.h"

#include <string.h>

enum { OLD_REPORT_BYTES = 3 };
static const double PATIENCE = 0.5, PATIENCE_WHEN_OWED = 2; /* s */
static const char DIGITS[] = "0123456789";

typedef struct {
    Input *input;
    EventHandler *handle;
    void *context;
} Parser;

/* No key is pressed during a paste, whatever the text holds. */
static void emit(const Parser *parser, Event event)
{
    if (event.kind != EVENT_NONE &&
        (!parser->input->pasting || event.kind == EVENT_PASTE || event_is_answer(&event)))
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
    input->closing = false;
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

static void release_pending(const Parser *parser)
{
    release_escape(parser);
    if (parser->input->escape_pending)
        emit_key(parser, PRESS_ESCAPE);
    parser->input->escape_pending = false;
}

/* What followed Esc or Alt-[ was typed, and is given back. */
static void abandon_sequence(const Parser *parser)
{
    Input *input = parser->input;
    input->state = INPUT_PLAIN;
    release_pending(parser);
    if (input->opener_late)
        emit_key(parser, input->opener);
    for (size_t i = 0; input->doubtful && i < input->length; i++)
        emit_key(parser, input->parameters[i]);
}

static void open_sequence(Input *input, char opener, bool late)
{
    input->state = opener == '['   ? INPUT_SEQUENCE
                   : opener == 'O' ? INPUT_SHIFT
                                   : INPUT_STRING_START;
    input->opener = opener;
    input->length = 0;
    *input->parameters = '\0';
    input->opener_late = late && !input->pasting;
    input->opener_stale = input->opener_late && input->silent;
    input->doubtful = input->opener_late;
}

static bool is_among(unsigned char byte, const char *set)
{
    return byte && strchr(set, byte);
}

static void take_after_escape(const Parser *parser, unsigned char byte)
{
    Input *input = parser->input;
    const bool late = input->state == INPUT_AFTER_ESCAPE;
    const bool closes = input->closing && byte == '\\';
    input->closing = false;
    if (is_among(byte, input->pasting ? "[" : "[]P_") || (byte == 'O' && !late)) {
        open_sequence(input, (char)byte, late);
        return;
    }
    input->escape_pending &= !closes;
    release_pending(parser);
    if (late && !closes) {
        take_plain(parser, byte);
    } else if (byte == PRESS_ESCAPE) {
        input->escape_held = true;
    } else {
        input->state = INPUT_PLAIN;
        if (byte == PRESS_TAB) /* the Linux console's Shift-Tab */
            emit_key(parser, PRESS_BACK_TAB);
        else if (byte == PRESS_INTERRUPT)
            emit_key(parser, PRESS_INTERRUPT);
    }
}

static void keep(Input *input, unsigned char byte)
{
    if (input->length + 1 < sizeof input->parameters) {
        input->parameters[input->length++] = (char)byte;
        input->parameters[input->length] = '\0';
    }
}

/* Whether it starts as the answers of OSC, DCS or APC do. */
static bool starts_answer(char opener, unsigned char byte)
{
    return opener == '_' ? byte == 'G'
                         : is_among(byte, DIGITS) || (opener == 'P' && is_among(byte, ">!"));
}

static void take_in_string(const Parser *parser, unsigned char byte)
{
    Input *input = parser->input;
    if (byte >= ' ') {
        keep(input, byte);
    } else if (byte == '\a') {
        input->state = INPUT_PLAIN;
    } else {
        emit(parser, sequence_string(input->opener, input->parameters));
        take_plain(parser, byte);
        input->closing = byte == PRESS_ESCAPE;
    }
}

static void start_string(const Parser *parser, unsigned char byte)
{
    Input *input = parser->input;
    if (byte < ' ' || (input->doubtful && !starts_answer(input->opener, byte))) {
        abandon_sequence(parser);
        take_plain(parser, byte);
        return;
    }
    input->escape_pending = false;
    release_escape(parser);
    input->state = INPUT_STRING;
    keep(input, byte);
}

/* Nobody types this after Alt-[. */
static bool is_of_an_answer(const char *parameters)
{
    return (is_among((unsigned char)*parameters, "<=>?") && parameters[1]) ||
           strchr(parameters, ';');
}

static void end_sequence(const Parser *parser, char final)
{
    Input *input = parser->input;
    const char *parameters = input->parameters;
    const bool control = input->state == INPUT_SEQUENCE;
    const Event event = control ? sequence_control(parameters, final) : sequence_shifted(final);
    const bool opens = final == '~' && strcmp(parameters, "200") == 0;
    const bool closes = final == '~' && strcmp(parameters, "201") == 0;
    const bool known = event.kind != EVENT_NONE || opens || closes || is_of_an_answer(parameters) ||
                       strchr("nt", final);
    /* An arrow that was split after its ESC has no parameters, but its rest comes at once. */
    const bool whole = *parameters || (input->opener_late && !input->paused);
    if (input->doubtful && !(known && whole)) {
        abandon_sequence(parser);
        emit_key(parser, final);
        return;
    }
    input->escape_pending = false;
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
    return byte >= '@' || (byte == '$' && strspn(input->parameters, DIGITS) == input->length);
}

static void take_in_sequence(const Parser *parser, unsigned char byte)
{
    Input *input = parser->input;
    if (byte < ' ' || byte > '~') {
        abandon_sequence(parser);
        take_plain(parser, byte);
    } else if (is_final(input, byte)) {
        end_sequence(parser, (char)byte);
    } else {
        keep(input, byte);
    }
}

static void take_byte(const Parser *parser, unsigned char byte)
{
    Input *input = parser->input;
    if (input->state == INPUT_ESCAPE || input->state == INPUT_AFTER_ESCAPE)
        take_after_escape(parser, byte);
    else if (input->state == INPUT_SEQUENCE || input->state == INPUT_SHIFT)
        take_in_sequence(parser, byte);
    else if (input->state == INPUT_STRING_START)
        start_string(parser, byte);
    else if (input->state == INPUT_STRING)
        take_in_string(parser, byte);
    else if (input->state == INPUT_SKIPPING && byte >= ' ')
        input->state = --input->to_skip > 0 ? INPUT_SKIPPING : INPUT_PLAIN;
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
        take_byte(&parser, bytes[i]);
        input->paused = input->silent = false;
    }
}

void input_time_out(Input *input, EventHandler *handle, void *context)
{
    const Parser parser = {input, handle, context};
    input->paused = true;
    release_escape(&parser);
    if (input->state == INPUT_ESCAPE) {
        input->state = INPUT_AFTER_ESCAPE;
        input->escape_pending = true;
        if (!input->owed && !input->closing)
            release_pending(&parser);
    } else if (input->state == INPUT_SHIFT ||
               (input->state == INPUT_STRING &&
                !starts_answer(input->opener, (unsigned char)*input->parameters))) {
        input->state = INPUT_PLAIN; /* it was Alt with a key, which means nothing */
    } else if ((input->state == INPUT_SEQUENCE || input->state == INPUT_STRING_START) &&
               !input->pasting && input->length == 0) {
        input->doubtful = true;
        if (input->opener_stale)
            abandon_sequence(&parser);
    }
}

void input_give_up(Input *input, EventHandler *handle, void *context)
{
    const Parser parser = {input, handle, context};
    input->silent = true;
    if (input->state == INPUT_AFTER_ESCAPE)
        release_pending(&parser);
    else if ((input->state == INPUT_SEQUENCE || input->state == INPUT_STRING_START) &&
             input->doubtful && (input->opener_late || input->length > 0) &&
             !is_of_an_answer(input->parameters))
        abandon_sequence(&parser);
}

double input_patience(const Input *input)
{
    return input->owed ? PATIENCE_WHEN_OWED : PATIENCE;
}
