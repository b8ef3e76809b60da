#include "scene/read/decimal.h"

#include "base/scalar.h"

#include <string.h>

static const char DIGITS[] = "0123456789";

typedef struct {
    char mark;     /* the last point or comma, or 0 */
    char grouping; /* what surely separates thousands, or 0 */
    bool doubtful; /* `mark` might be either */
} Marks;

/* Whether the digits come in threes up to `end`, as in 12,345,678. */
static bool is_grouped(const char *text, const char *end, char separator)
{
    const size_t lead = strspn(text, DIGITS);
    if (lead < 1 || lead > 3 || *text == '0' || text[lead] != separator)
        return false;
    for (text += lead; text < end; text += 4)
        if (*text != separator || strspn(text + 1, DIGITS) != 3)
            return false;
    return true;
}

static Marks marks_of(const char *text, const char *end)
{
    const char *first = NULL;
    const char *last = NULL;
    for (const char *at = text; at < end; at++) {
        if (*at == '.' || *at == ',') {
            first = first ? first : at;
            last = at;
        }
    }
    if (!last)
        return (Marks){0};
    if (first == last)
        return (Marks){*last, 0, is_grouped(text, end, *last) && *end != 'e' && *end != 'E'};
    if (*first != *last && is_grouped(text, last, *first))
        return (Marks){*last, *first, false};
    return is_grouped(text, end, *first) ? (Marks){0, *first, false} : (Marks){0};
}

/* The end of the digits and marks at `text`. A range or a fraction has two such runs. */
static const char *end_of_run(const char *text)
{
    while (*text && strchr("0123456789.,", *text) && strncmp(text, "..", 2) != 0)
        text++;
    return text;
}

static size_t gap_length(const char *text)
{
    return strncmp(text, "..", 2) == 0 ? 2 : *text != '\0';
}

void decimal_observe(DecimalStyle *style, const char *cell)
{
    for (const char *at = cell; *at; at += gap_length(at)) {
        const char *end = end_of_run(at);
        const Marks marks = marks_of(at, end);
        style->points |= (marks.mark == '.' && !marks.doubtful) || marks.grouping == ',';
        style->commas |= (marks.mark == ',' && !marks.doubtful) || marks.grouping == '.';
        at = end;
    }
}

static bool is_surely_decimal(const DecimalStyle *style, char mark)
{
    if (mark == ',')
        return style->commas && !style->points;
    return style->points || !(style->commas || style->semicolons);
}

/* The length of a blank or an apostrophe that stands before three digits, or 0. */
static size_t spacer_length(const char *text)
{
    static const char *const spacers[] = {" ", "'", "\u00a0", "\u202f", "\u2009", "\u2019"};
    for (size_t i = 0; i < COUNT_OF(spacers); i++) {
        const size_t length = strlen(spacers[i]);
        if (strncmp(text, spacers[i], length) == 0 && strspn(text + length, DIGITS) == 3)
            return length;
    }
    return 0;
}

/* Closes up 1 200 and 1'200. */
static void remove_spacers(char *cell)
{
    size_t digits = 0;
    for (const char *at = cell; *at; *cell++ = *at++) {
        const size_t spacer = digits >= 1 && digits <= 3 ? spacer_length(at) : 0;
        at += spacer;
        digits = spacer ? 1 : strchr(DIGITS, *at) ? digits + 1 : 0;
    }
    *cell = '\0';
}

bool decimal_rewrite(const DecimalStyle *style, char *cell, Error *error)
{
    if (cell[strspn(cell, "0123456789.,+-eE")])
        remove_spacers(cell);
    char *kept = cell;
    for (const char *at = cell; *at;) {
        const char *end = end_of_run(at);
        const Marks marks = marks_of(at, end);
        if (marks.doubtful && !is_surely_decimal(style, marks.mark))
            return error_set(error,
                             "'%.*s' is ambiguous, as '%c' may mark decimals or thousands; write "
                             "it without grouping, or with one more decimal",
                             (int)(end - at), at, marks.mark);
        for (; at < end; at++)
            if (*at != marks.grouping)
                *kept++ = (char)(*at == marks.mark ? '.' : *at);
        for (size_t gap = gap_length(at); gap > 0; gap--)
            *kept++ = *at++;
    }
    *kept = '\0';
    return true;
}

static const char *after_sign(const char *cell)
{
    cell += strspn(cell, " '+-");
    return strncmp(cell, "\u2212", 3) == 0 ? cell + 3 : cell;
}

bool decimal_starts_number(const char *cell)
{
    cell = after_sign(cell);
    return strspn(cell + (*cell == '.' || *cell == ','), DIGITS) > 0;
}

bool decimal_is_number(const char *cell)
{
    const char *end = end_of_run(after_sign(cell));
    if (*end == 'e' || *end == 'E')
        end = end_of_run(after_sign(end + 1));
    return decimal_starts_number(cell) && !end[strspn(end, " ")];
}

bool decimal_has_unit(const char *cell)
{
    for (const char *at = cell; *at; at++) {
        if (strncmp(at, "\u2212", 3) == 0)
            at += 2;
        else if (!strchr("0123456789.,+-eE/ ", *at))
            return true;
    }
    return false;
}
