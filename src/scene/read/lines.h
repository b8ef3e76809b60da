/* Walks a text line by line. Line ends are all '\n' by now. */
#ifndef CAROM_SCENE_LINES_H
#define CAROM_SCENE_LINES_H

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

enum { LONGEST_LINE = 65536 };

/* Start it as (Lines){.rest = text}. */
typedef struct {
    const char *rest;
    const char *start; /* of this line, which is not terminated */
    size_t length;
    uint32_t number;
} Lines;

static inline bool lines_next(Lines *lines)
{
    if (!*lines->rest)
        return false;
    lines->start = lines->rest;
    lines->length = strcspn(lines->start, "\n");
    lines->rest += lines->length + (lines->start[lines->length] == '\n');
    lines->number++;
    return true;
}

/* The line's first character that is not a blank: '\n' if there is none. */
static inline char lines_initial(const Lines *lines)
{
    const size_t indent = strspn(lines->start, " \t");
    return (char)(indent < lines->length ? lines->start[indent] : '\n');
}

/* Moves to the next line that is neither blank nor a comment. */
static inline bool lines_next_meaningful(Lines *lines)
{
    while (lines_next(lines))
        if (!strchr("\n#;", lines_initial(lines)))
            return true;
    return false;
}

/* The line as a string, in a buffer of LONGEST_LINE + 1 bytes. */
static inline char *lines_copy(const Lines *lines, char *buffer)
{
    buffer[lines->length] = '\0';
    return memcpy(buffer, lines->start, lines->length);
}

enum { MOST_LINES_TO_HEADER = 50 };

#endif
