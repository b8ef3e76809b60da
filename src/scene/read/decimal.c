#include "scene/read/decimal.h"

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
    text += strspn(text, " +-");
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
        return (Marks){*last, 0, is_grouped(text, end, *last)};
    if (*first != *last && is_grouped(text, last, *first))
        return (Marks){*last, *first, false};
    return is_grouped(text, end, *first) ? (Marks){0, *first, false} : (Marks){0};
}

/* A range has two numbers. */
static const char *end_of_number(const char *text)
{
    const char *dots = strstr(text, "..");
    return dots ? dots : text + strlen(text);
}

void decimal_observe(DecimalStyle *style, const char *cell)
{
    const Marks marks = marks_of(cell, end_of_number(cell));
    style->points |= marks.mark == '.' && !marks.doubtful;
    style->commas |= marks.mark == ',' && !marks.doubtful;
}

static bool is_surely_decimal(const DecimalStyle *style, char mark)
{
    const bool commas_likely = style->commas || (style->semicolons && !style->points);
    return mark == ',' ? commas_likely && !style->points : !commas_likely || style->points;
}

bool decimal_rewrite(const DecimalStyle *style, char *cell, Error *error)
{
    char *kept = cell;
    for (const char *at = cell; *at;) {
        const char *end = end_of_number(at);
        const Marks marks = marks_of(at, end);
        if (marks.doubtful && !is_surely_decimal(style, marks.mark))
            return error_set(error,
                             "'%.*s' is ambiguous, as '%c' may mark decimals or thousands; write "
                             "it without grouping, or with one more decimal",
                             (int)(end - at), at, marks.mark);
        for (; at < end; at++)
            if (*at != marks.grouping)
                *kept++ = (char)(*at == marks.mark ? '.' : *at);
        for (int dot = 0; dot < 2 && *at; dot++)
            *kept++ = *at++;
    }
    *kept = '\0';
    return true;
}
