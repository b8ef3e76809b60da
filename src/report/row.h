/* Rows of numbers for the long reports, made without printf. */
#ifndef CAROM_REPORT_ROW_H
#define CAROM_REPORT_ROW_H

#include "report/report.h"
#include "scene/write.h"

#include <string.h>

/* Each is followed by the separator. Needs NUMBER_ROOM for each, and returns the end. */
static inline char *row_write_numbers(const Report *report, char *text, const double *values,
                                      size_t count, char separator)
{
    for (size_t i = 0; i < count; i++) {
        text = number_write(text, values[i], report->options.figures.digits);
        *text++ = separator;
    }
    return text;
}

/* The columns time, a and b. The other party is a ball or an obstacle, or else the side. */
static inline char *row_write_parties(const Report *report, char *text, double time, BallId a,
                                      Thing b, Side side)
{
    text = number_write_whole(row_write_numbers(report, text, &time, 1, ','), a);
    *text++ = ',';
    text = b.kind == THING_BALL ? number_write_whole(text, b.id)
           : side != SIDE_NONE  ? stpcpy(text, side_names[side])
                                : stpcpy(text, schema_name(b).text);
    *text++ = ',';
    return text;
}

/* Ends the line in place of its last separator. */
static inline void row_print(const Report *report, char *row, char *end)
{
    end[-1] = '\n';
    fwrite(row, 1, (size_t)(end - row), report->out);
}

/* A name that the user gave, with an ending of carom's. */
static inline void row_print_text(FILE *out, const char *name, const char *ending, char separator)
{
    char text[LONGEST_TEXT + 1];
    snprintf(text, sizeof text, "%s%s", name, ending);
    scene_write_text_cell(out, text);
    fputc(separator, out);
}

#endif
