#include "scene/read/track_heading.h"

#include "base/scalar.h"
#include "base/text.h"
#include "scene/schema.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

enum { LONGEST_HEADING = 127, MOST_WORDS = 8 };
static const char BETWEEN_WORDS[] = " \t_.,;:#{}-";
static const char DIGITS[] = "0123456789";

static const char *const times[] = {"t", "time", NULL};
static const char *const frames[] = {"frame", "frames", "step", NULL};
static const char *const ids[] = {"id", "ball", "name", "track", "particle", "object", NULL};
static const char *const positions[] = {"position", "pos", NULL};
static const char *const fillers[] = {"elapsed", "number", "no", "coordinate", NULL};
/* With one of these, an x or a time is that of another quantity. */
static const char *const others[] = {
    "velocity", "vel", "speed", "acceleration", "accel", "acc",   "momentum", "force",  "angular",
    "error",    "err", "sigma", "uncertainty",  "delta", "pixel", "date",     "\u0394", NULL};
/* The same before an x, as in Tracker's v_{x}. */
static const char *const symbols[] = {"v", "a", "p", "f", "d", "u", NULL};

typedef struct {
    char text[2 * LONGEST_HEADING + 2];
    const char *words[MOST_WORDS];
    bool joined[MOST_WORDS]; /* to the word before, with nothing between */
    size_t count;
} Words;

/* A word also ends where digits begin or end, and after the x of xA or xpos. */
static bool starts_word(const char *word, const char *at)
{
    if (!isdigit((unsigned char)at[-1]) != !isdigit((unsigned char)*at))
        return true;
    if (at == word + 1 && strchr("xyXY", *word) && strncasecmp(at, "pos", 3) == 0)
        return true;
    if (at == word + 3 && strchr("xyXY", *at) && strncasecmp(word, "pos", 3) == 0)
        return true;
    return at == word + 1 && strchr("txy", *word) && isupper((unsigned char)*at);
}

static void split(const char *text, Words *words)
{
    char *kept = words->text;
    words->count = 0;
    for (const char *at = text; words->count < MOST_WORDS;) {
        const size_t gap = strspn(at, BETWEEN_WORDS);
        const char *word = at += gap;
        if (!*at)
            break;
        words->joined[words->count] = gap == 0;
        words->words[words->count++] = kept;
        do
            *kept++ = *at++;
        while (*at && !strchr(BETWEEN_WORDS, *at) && !starts_word(word, at));
        *kept++ = '\0';
    }
}

/* Vernier puts the data set before a colon, and PASCO the run at the end. Returns the rest. */
static char *cut_run(char *text, char run[static LONGEST_LABEL + 1])
{
    char *colon = strchr(text, ':');
    if (colon && *text_skip_space(colon + 1)) {
        *colon = '\0';
        snprintf(run, LONGEST_LABEL + 1, "%.*s", LONGEST_LABEL, text);
        return colon + 1;
    }
    for (char *at = text; (at = strcasestr(at, "run")); at++) {
        const char *number = at + 3 + strspn(at + 3, " #_");
        const size_t digits = strspn(number, DIGITS);
        if ((at == text || !isalpha((unsigned char)at[-1])) && digits > 0) {
            snprintf(run, LONGEST_LABEL + 1, "%.*s", (int)(number + digits - at), at);
            memset(at, ' ', (size_t)(number + digits - at));
            break;
        }
    }
    return text;
}

/* Moves what stands in brackets, or after a slash, out of the text. */
static void cut_unit(char *text, char unit[static LONGEST_LABEL + 1])
{
    char *start = text + strcspn(text, "([/");
    if (!*start)
        return;
    const size_t length = *start == '/' ? strlen(start + 1) : strcspn(start + 1, ")]");
    snprintf(unit, LONGEST_LABEL + 1, "%.*s", (int)length, start + 1);
    memset(start, ' ', 1 + length + (start[1 + length] != '\0'));
}

static ColumnRole role_of(const char *word)
{
    return text_find(word, times) >= 0    ? COLUMN_TIME
           : text_find(word, frames) >= 0 ? COLUMN_FRAME
           : strcasecmp(word, "x") == 0   ? COLUMN_X
           : strcasecmp(word, "y") == 0   ? COLUMN_Y
                                          : COLUMN_NOTES;
}

/* COLUMN_NOTES unless just one word has a role. */
static ColumnRole find_role(const Words *words, bool dotted)
{
    ColumnRole found = COLUMN_NOTES;
    bool position = false;
    bool all_ids = words->count > 0;
    for (size_t i = 0; i < words->count; i++) {
        const ColumnRole role = role_of(words->words[i]);
        if (text_find(words->words[i], others) >= 0 || (role && found) ||
            (role && i > 0 && !dotted && text_find(words->words[0], symbols) >= 0))
            return COLUMN_NOTES;
        found = role ? role : found;
        position |= text_find(words->words[i], positions) >= 0;
        all_ids &= text_find(words->words[i], ids) >= 0 || text_find(words->words[i], fillers) >= 0;
    }
    if (found == COLUMN_NOTES && all_ids && text_find(words->words[0], ids) >= 0)
        return COLUMN_ID;
    return found == COLUMN_NOTES && position ? COLUMN_X : found;
}

static void gather_label(const Words *words, char label[static LONGEST_LABEL + 1])
{
    for (size_t i = 0; i < words->count; i++) {
        const char *word = words->words[i];
        if (role_of(word) || text_find(word, positions) >= 0 || text_find(word, fillers) >= 0)
            continue;
        text_append(label, LONGEST_LABEL + 1, *label && !words->joined[i] ? " " : "");
        text_append(label, LONGEST_LABEL + 1, word);
    }
    text_defuse(label);
}

TrackHeading track_heading_parse(const char *text)
{
    TrackHeading heading = {.scale = {.times = 1, .divided_by = 1}};
    char copy[LONGEST_HEADING + 1];
    char unit[LONGEST_LABEL + 1] = "";
    snprintf(copy, sizeof copy, "%s", text);
    for (char *blank; (blank = strstr(copy, "\u00a0"));)
        blank[0] = blank[1] = ' ';
    char *name = cut_run(copy, heading.run);
    cut_unit(name, unit);
    Words words = {.words = {""}};
    split(name, &words);
    heading.role = find_role(&words, strchr(name, '.') != NULL);
    if (heading.role == COLUMN_TIME || track_heading_is_position(&heading)) {
        heading.scale.key = heading.role == COLUMN_TIME ? schema_key(SECTION_EVENT, KEY_TIME)
                            : heading.role == COLUMN_X  ? schema_key(SECTION_BALL, KEY_X)
                                                        : schema_key(SECTION_BALL, KEY_Y);
        heading.unknown_unit = *unit && !heading_take_unit(&heading.scale, unit);
        /* As in x_cm, or "x in cm". */
        if (!*unit && words.count > 1 &&
            heading_take_unit(&heading.scale, words.words[words.count - 1]))
            words.count -= strcasecmp(words.words[words.count - 2], "in") == 0 ? 2 : 1;
    }
    gather_label(&words, heading.label);
    /* A temperature, or a rate. */
    if (heading.unknown_unit && (strcmp(words.words[0], "T") == 0 || strchr(unit, '/')))
        heading.role = COLUMN_NOTES;
    return heading;
}
