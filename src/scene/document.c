#include "scene/document.h"

#include "base/memory.h"
#include "base/text.h"
#include "scene/read/lines.h"
#include "scene/read/readers.h"
#include "scene/write.h"

#include <stdlib.h>

enum { MOST_DIGITS = 17 };

/* Its text runs from `start` to `end` in the document's added text. */
struct LineChange {
    uint32_t line;
    bool follows; /* the line; else it takes its place */
    size_t start, end;
};

void document_open(Document *document, const char *text)
{
    *document = (Document){0};
    size_t capacity = 0;
    Lines lines = {.rest = text};
    do {
        document->lines = (const char **)memory_reserve((void *)document->lines, &capacity,
                                                        lines.number + 2, sizeof(const char *));
        document->lines[lines.number] = lines.start;
    } while (lines_next(&lines));
    document->line_count = lines.number;
    document->added = memory_stream(&document->added_text, &document->added_length);
}

static int length_of(const char *line)
{
    return (int)strcspn(line, "\n");
}

static void end_change(Document *document)
{
    if (document->change_count > 0)
        document->changes[document->change_count - 1].end = (size_t)ftell(document->added);
}

static FILE *begin_change(Document *document, uint32_t line, bool follows)
{
    end_change(document);
    document->changes = memory_reserve(document->changes, &document->change_capacity,
                                       document->change_count + 1, sizeof(LineChange));
    document->changes[document->change_count++] =
        (LineChange){line, follows, (size_t)ftell(document->added), 0};
    return document->added;
}

FILE *document_insert(Document *document, uint32_t after)
{
    return begin_change(document, after, true);
}

static int compare_changes(const void *left, const void *right)
{
    const LineChange *a = left;
    const LineChange *b = right;
    if (a->line != b->line)
        return a->line > b->line ? 1 : -1;
    if (a->follows != b->follows)
        return a->follows ? 1 : -1;
    return (a->start > b->start) - (a->start < b->start);
}

char *document_close(Document *document)
{
    end_change(document);
    fclose(document->added);
    if (document->change_count > 0)
        qsort(document->changes, document->change_count, sizeof(LineChange), compare_changes);
    char *text;
    size_t length;
    FILE *out = memory_stream(&text, &length);
    size_t next = 0;
    for (uint32_t line = 0; line <= document->line_count; line++) {
        const bool changed = next < document->change_count && document->changes[next].line == line;
        if (line > 0 && (!changed || document->changes[next].follows)) {
            const char *old = document->lines[line];
            fwrite(old, 1, (size_t)length_of(old), out);
            if (changed || old[length_of(old)])
                fputc('\n', out);
        }
        for (; next < document->change_count && document->changes[next].line == line; next++) {
            const LineChange *change = &document->changes[next];
            fwrite(document->added_text + change->start, 1, change->end - change->start, out);
        }
    }
    fclose(out);
    free((void *)document->lines);
    free(document->changes);
    free(document->added_text);
    return text;
}

/* The number that gives exactly `value` in this unit, in as few digits as do. */
static bool convert(double value, Conversion unit, NumberText *text)
{
    for (int digits = 1; digits <= MOST_DIGITS; digits++) {
        const double number = number_round(value * unit.divided_by / unit.times, digits);
        *text = number_exact(number);
        if (number * unit.times / unit.divided_by == value)
            return true;
    }
    return false;
}

/* Writes a real value in the unit that `old` has. False if it has none that can say it exactly. */
static bool write_in_unit_of(FILE *out, const Setting *setting, const char *old)
{
    const char *dots = strstr(old, "..");
    const Range range = setting->value.range;
    Measure measure;
    Conversion unit;
    NumberText low;
    NumberText high;
    if (!unit_split(dots ? dots + 2 : old, &measure) || !*measure.unit ||
        !unit_find(setting->key->unit, measure.unit, &unit) || !convert(range.low, unit, &low) ||
        !convert(range.high, unit, &high))
        return false;
    fputs(low.text, out);
    if (range.high > range.low)
        fprintf(out, "..%s", high.text);
    fprintf(out, "%s%s", measure.unit[-1] == ' ' ? " " : "", measure.unit);
    return true;
}

/* With another key than the old one's, it takes that one's place. */
static void replace_setting(Document *document, const Setting *old, const Setting *setting)
{
    const char *line = document->lines[old->line];
    const ValueSpan span = ini_find_value(line, old->key);
    FILE *out = begin_change(document, old->line, false);
    if (setting->key == old->key)
        fwrite(line, 1, span.start, out);
    else
        fprintf(out, "%.*s%s = ", (int)strspn(line, " \t"), line, setting->key->name);
    char value[LONGEST_TEXT + 1];
    snprintf(value, sizeof value, "%.*s", (int)(span.end - span.start), line + span.start);
    if (setting->key->type != TYPE_REAL || !write_in_unit_of(out, setting, value))
        scene_write_value(out, setting);
    fprintf(out, "%.*s\n", length_of(line + span.end), line + span.end);
}

/* `rest` is what follows the line's header or value. */
static void keep_only_comment(Document *document, uint32_t line, const char *rest)
{
    FILE *out = begin_change(document, line, false);
    rest += strspn(rest, " \t");
    if (length_of(rest) > 0)
        fprintf(out, "%.*s\n", length_of(rest), rest);
}

static void remove_setting(Document *document, const Setting *old)
{
    const char *line = document->lines[old->line];
    keep_only_comment(document, old->line, line + ini_find_value(line, old->key).end);
}

static uint32_t last_line_of(uint32_t header, const Settings *had)
{
    uint32_t last = header;
    for (size_t i = 0; i < had->count; i++)
        if (had->given[i].line > last)
            last = had->given[i].line;
    return last;
}

static char initial_of(const Document *document, uint32_t line)
{
    const char *text = line >= 1 && line <= document->line_count ? document->lines[line] : "\n";
    const char initial = text[strspn(text, " \t")];
    return (char)(initial ? initial : '\n');
}

/* The line before the first section and its own comments. Those at the very top are the file's. */
static uint32_t end_of_preface(const Document *document)
{
    uint32_t blank = 0;
    for (uint32_t line = 1; line <= document->line_count; line++) {
        if (initial_of(document, line) == '[')
            return blank ? blank : line - 1;
        if (initial_of(document, line) == '\n')
            blank = line;
    }
    return document->line_count;
}

static void add_section(Document *document, const Settings *wanted)
{
    const bool first = wanted->kind == SECTION_WORLD;
    FILE *out = document_insert(document, first ? end_of_preface(document) : document->line_count);
    fprintf(out, "%s[%s]\n", first ? "" : "\n", schema[wanted->kind].name);
    for (size_t i = 0; i < wanted->count; i++)
        scene_write_setting(out, &wanted->given[i]);
    fputs(first ? "\n" : "", out);
}

void document_rewrite(Document *document, uint32_t header, const Settings *had,
                      const Settings *wanted)
{
    if (header == 0) {
        if (wanted->count > 0)
            add_section(document, wanted);
        return;
    }
    bool placed[MOST_SECTION_KEYS] = {false};
    for (const Setting *old = had->given; old < had->given + had->count; old++) {
        const Setting *now = settings_find_key(wanted, old->key);
        for (size_t i = 0; !now && i < wanted->count; i++)
            if (!placed[i] && keys_compete(wanted->given[i].key, old->key))
                now = &wanted->given[i];
        if (!now) {
            remove_setting(document, old);
            continue;
        }
        placed[now - wanted->given] = true;
        if (!setting_equals(now, old))
            replace_setting(document, old, now);
    }
    const uint32_t last = last_line_of(header, had);
    const char *model = document->lines[last];
    for (size_t i = 0; i < wanted->count; i++) {
        if (placed[i])
            continue;
        FILE *out = document_insert(document, last);
        fwrite(model, 1, strspn(model, " \t"), out);
        scene_write_setting(out, &wanted->given[i]);
    }
}

void document_remove(Document *document, uint32_t header, const Settings *had)
{
    keep_only_comment(document, header, strchr(document->lines[header], ']') + 1);
    for (size_t i = 0; i < had->count; i++)
        remove_setting(document, &had->given[i]);
    if (header > 1 && initial_of(document, header - 1) == '\n')
        begin_change(document, header - 1, false);
}

static void comment_out(Document *document, uint32_t line)
{
    const char *text = document->lines[line];
    fprintf(begin_change(document, line, false), "# %.*s\n", length_of(text), text);
}

uint32_t document_comment_out(Document *document, uint32_t header, const Settings *had)
{
    comment_out(document, header);
    for (size_t i = 0; i < had->count; i++)
        comment_out(document, had->given[i].line);
    return last_line_of(header, had);
}
