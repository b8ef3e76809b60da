#include "scene/read/header.h"

#include "base/text.h"
#include "scene/read/decimal.h"
#include "scene/read/heading.h"
#include "scene/schema.h"

/* Cuts "mass # remark", which may run on into later cells, but not "Ball #" or "Run #2". */
static void cut_remark(Rows *rows, size_t column)
{
    char *cell = rows->cells[column];
    char *remark = strstr(cell, " #");
    if (!remark || !remark[2])
        return;
    *remark = '\0';
    Heading heading;
    Error ignored;
    if (remark[2] == ' ' || (heading_parse(cell, &heading, &ignored) && heading.key))
        rows->count = column + 1;
    else
        *remark = ' ';
}

/* East Asian keyboards type full-width brackets. */
static char *narrow_brackets(char *cell)
{
    char *kept = cell;
    for (const char *at = cell; *at; at++) {
        const bool opens = strncmp(at, "\uff08", 3) == 0;
        if (opens || strncmp(at, "\uff09", 3) == 0) {
            *kept++ = opens ? '(' : ')';
            at += 2;
        } else {
            *kept++ = *at;
        }
    }
    *kept = '\0';
    return cell;
}

Rows *header_open(const Header *header, Error *error)
{
    Rows *rows = rows_open(header->before, header->delimiter);
    if (!(header->commented ? rows_next_uncommented(rows, error) : rows_next(rows, error)))
        rows->count = 0;
    for (size_t i = 0; i < rows->count; i++) {
        cut_remark(rows, i);
        rows->cells[i] = text_trim(narrow_brackets(rows->cells[i]));
    }
    return rows;
}

/* Two points for each key that is named well, and one for each with a fault. */
static size_t score_headings(const Rows *rows)
{
    bool named[MOST_SECTION_KEYS] = {false};
    size_t score = 0;
    for (size_t i = 0; i < rows->count; i++) {
        const char *comma = strchr(rows->cells[i], ',');
        if (comma && decimal_starts_number(comma + 1)) /* a row, split at the wrong mark */
            continue;
        Heading heading;
        Error ignored;
        const bool good = heading_parse(rows->cells[i], &heading, &ignored);
        if (heading.key && !named[heading.key - schema[SECTION_BALL].keys]) {
            named[heading.key - schema[SECTION_BALL].keys] = true;
            score += 1U + good;
        }
    }
    /* A ball may be named d, and a row above the header may give a mass. */
    return score > 2 * rows_count_numbers(rows) ? score : 0;
}

/* Whether numbers follow in as many columns: at once, or after `spare` rows such as one of units.
 */
static bool heads_numbers(Rows *rows, int spare)
{
    const size_t columns = rows->count;
    Error ignored;
    while (rows_next(rows, &ignored) && rows->count == columns) {
        if (rows_count_numbers(rows) > 0)
            return true;
        if (spare-- == 0)
            break;
    }
    return false;
}

static size_t score_header(const Header *header)
{
    Error ignored;
    Rows *rows = header_open(header, &ignored);
    size_t score = rows->line == header->before.number + 1 ? score_headings(rows) : 0;
    /* A title or a comment may name keys too. */
    const bool hashed = header->commented;
    if (score > 0 && (hashed || header->delimiter == BLANKS) && !heads_numbers(rows, !hashed))
        score = 0;
    rows_close(rows);
    return score > 0 ? 2 * score + !hashed : 0;
}

bool header_find(Header *header, const char *text)
{
    size_t best = 0;
    Lines before = {.rest = text};
    for (Lines lines = before; lines.number < MOST_LINES_TO_HEADER && lines_next(&lines);
         before = lines) {
        const char *start = lines.start + strspn(lines.start, " \t");
        for (const char *delimiter = ",;\t| "; *delimiter; delimiter++) {
            const bool is_id = *delimiter != BLANKS && *start == '#' &&
                               start[1 + strspn(start + 1, " ")] == *delimiter;
            Header candidate = {before, *delimiter, *start == '#'};
            /* A tab after the '#' may only be an indent, which the rows below will show. */
            if (is_id && (*delimiter != '\t' || score_header(&candidate) == 0))
                candidate.commented = false;
            const size_t score = score_header(&candidate);
            if (score > best) {
                best = score;
                *header = candidate;
            }
        }
    }
    return best > 0;
}
