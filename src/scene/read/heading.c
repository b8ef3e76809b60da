#include "scene/read/heading.h"

#include "base/scalar.h"
#include "base/text.h"
#include "scene/lookup.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

enum { LONGEST_HEADING = 96 };
/* One letter from spin and friction, but no slips. */
static const char WORDS_NEAR_KEYS[] = "span fraction";

/* Copies at most `length` bytes, leaving out blanks and those in `unwanted`. */
static char *squeeze(char *squeezed, const char *text, size_t length, const char *unwanted)
{
    size_t kept = 0;
    for (size_t i = 0; i < length && text[i] && kept < LONGEST_HEADING; i++) {
        if (strncmp(text + i, "\u00a0", 2) == 0)
            i++;
        else if (!isspace((unsigned char)text[i]) && !strchr(unwanted, text[i]))
            squeezed[kept++] = text[i];
    }
    squeezed[kept] = '\0';
    return squeezed;
}

static bool is_one_of(const char *word, const char *spellings)
{
    for (const char *at = spellings; *at; at += strspn(at, " ")) {
        const size_t length = strcspn(at, " ");
        if (length == strlen(word) && strncasecmp(word, at, length) == 0)
            return true;
        at += length;
    }
    return false;
}

bool heading_take_unit(Heading *heading, const char *unit)
{
    Conversion conversion;
    if (!unit_find(heading->key->unit, unit, &conversion))
        return false;
    heading->times = conversion.times;
    heading->divided_by = conversion.divided_by;
    heading->has_unit = true;
    return true;
}

bool heading_refuse_unit(const char *text, const Heading *heading, Error *error)
{
    const UnitList list = unit_list(heading->key->unit);
    return error_set(error, "the unit in '%.60s' is not known for %s; use one of:%s", text,
                     heading->key->name, list.text);
}

/* Matched without blanks, hyphens or underscores. */
static const struct {
    const char *spellings;
    KeyId key;
    bool diameter;
} synonyms[] = {
    {"# ball ball#", KEY_ID, false},
    {"position initialposition pos x0 rx xpos posx xposition positionx", KEY_X, false},
    {"y0 ry ypos posy yposition positiony", KEY_Y, false},
    {"v u velocity initialvelocity vel v0 vx0 v0x ux xvel velx xvelocity velocityx", KEY_VX, false},
    {"vy0 v0y uy yvel vely yvelocity velocityy", KEY_VY, false},
    {"r size", KEY_RADIUS, false},
    {"d diameter", KEY_RADIUS, true},
    {"m", KEY_MASS, false},
};

static Heading heading_named(const char *text, size_t length)
{
    char name[LONGEST_HEADING + 1];
    Heading heading = {.key = lookup_key(SECTION_BALL, squeeze(name, text, length, "_-")),
                       .times = 1,
                       .divided_by = 1};
    const Section *ball = &schema[SECTION_BALL];
    for (size_t i = 0; !heading.key && i < ball->key_count; i++) {
        char joined[LONGEST_HEADING + 1];
        if (strcasecmp(name, squeeze(joined, ball->keys[i].name, LONGEST_HEADING, "_")) == 0)
            heading.key = &ball->keys[i];
    }
    for (size_t i = 0; !heading.key && i < COUNT_OF(synonyms); i++) {
        if (is_one_of(name, synonyms[i].spellings)) {
            heading.key = schema_key(SECTION_BALL, synonyms[i].key);
            heading.synonym = true;
            heading.diameter = synonyms[i].diameter;
        }
    }
    return heading;
}

/* A misspelt `mass` must not pass for a note, and leave every ball at the default. */
static bool refuse_if_slip(const char *text, size_t length, Error *error)
{
    char name[LONGEST_HEADING + 1];
    int slips;
    const Key *nearest = lookup_nearest_key(SECTION_BALL, squeeze(name, text, length, ""), &slips);
    if (slips > 1 || strlen(nearest->name) < 4 || nearest->type != TYPE_REAL ||
        tolower((unsigned char)name[0]) != nearest->name[0] || is_one_of(name, WORDS_NEAR_KEYS))
        return true;
    return error_set(
        error, "unknown column '%.60s'; did you mean '%s'? For notes, choose a name unlike any key",
        text, nearest->name);
}

bool heading_parse(const char *text, Heading *heading, Error *error)
{
    const size_t name_length = strcspn(text, "([/,");
    *heading = heading_named(text, name_length);
    if (heading->key) {
        const char *unit = text + name_length;
        if (!*unit || heading->key->unit == UNIT_NONE || heading_take_unit(heading, unit + 1))
            return true;
        return heading_refuse_unit(text, heading, error);
    }
    /* `mass kg`, `mass_g`, `mass in g`: with no brackets, only a known unit makes it a key. */
    for (size_t word = 1; word < LONGEST_HEADING && word < name_length; word++) {
        if (text[word] != ' ' && text[word] != '_')
            continue;
        Heading guess = heading_named(text, word);
        const char *unit = text + word + 1;
        const bool worded = strncasecmp(unit, "in ", 3) == 0;
        if (guess.key && heading_take_unit(&guess, worded ? unit + 3 : unit)) {
            *heading = guess;
            return true;
        }
        if (guess.key && worded && guess.key->unit != UNIT_NONE)
            return heading_refuse_unit(text, &guess, error);
    }
    const size_t first_word = strcspn(text, " _");
    if (text[first_word] && heading_named(text, first_word).key)
        return true;
    return refuse_if_slip(text, name_length, error);
}
