#include "tui/ansi.h"

#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

char *stream_extend(Stream *stream, size_t count)
{
    if (stream->length + count > stream->capacity)
        stream->bytes = memory_reserve(stream->bytes, &stream->capacity, stream->length + count, 1);
    stream->length += count;
    return stream->bytes + stream->length - count;
}

void stream_text(Stream *stream, const char *text)
{
    for (; *text; text++)
        *stream_extend(stream, 1) = *text;
}

/* printf would be most of the cost of a sixel image. */
void stream_number(Stream *stream, int number)
{
    int power = 1;
    while (number / power >= 10)
        power *= 10;
    for (; power > 0; power /= 10)
        *stream_extend(stream, 1) = (char)('0' + number / power % 10);
}

static void add_parameter(Stream *stream, const char *before, int number)
{
    stream_text(stream, before);
    stream_number(stream, number);
}

void ansi_move(Stream *stream, int column, int row)
{
    add_parameter(stream, "\033[", row + 1);
    add_parameter(stream, ";", column + 1);
    stream_text(stream, "H");
}

void ansi_set_style(Stream *stream, Style style, bool dim)
{
    static const char *const styles[] = {
        [STYLE_PLAIN] = "", [STYLE_BOLD] = ";1", [STYLE_REVERSE] = ";7", [STYLE_UNDERLINE] = ";4"};
    stream_text(stream, "\033[0");
    stream_text(stream, styles[style]);
    stream_text(stream, dim ? ";2m" : "m");
}

void ansi_set_color(Stream *stream, Depth depth, int number, bool paper)
{
    if (depth == DEPTH_NONE)
        return;
    stream_text(stream, paper ? "\033[4" : "\033[3");
    const int nearest =
        depth == DEPTH_DIRECT ? look_color_number(DEPTH_256, (Color)number) : number;
    if (number < 0 || depth == DEPTH_8) {
        stream_number(stream, number < 0 ? 9 : number);
    } else if (depth == DEPTH_256 || look_numbered_color(nearest) == (Color)number) {
        add_parameter(stream, "8;5;", nearest); /* which is shorter */
    } else {
        const Channels color = color_split((Color)number);
        add_parameter(stream, "8;2;", color.red);
        add_parameter(stream, ";", color.green);
        add_parameter(stream, ";", color.blue);
    }
    stream_text(stream, "m");
}

void ansi_send(Stream *stream)
{
    if (stream->length == 0)
        return;
    fputs("\033"
          "7",
          stdout);
    fwrite(stream->bytes, 1, stream->length, stdout);
    fputs("\033"
          "8",
          stdout);
    fflush(stdout);
    stream->length = 0;
}

void stream_free(Stream *stream)
{
    free(stream->bytes);
    *stream = (Stream){0};
}
