/* Scene files: lines of [section] and of key = value. */
#include "scene/read/readers.h"

#include "base/text.h"
#include "scene/lookup.h"
#include "scene/read/lines.h"

#include <ctype.h>
#include <stdio.h>

enum { SEARCHED_LINES = 50 };

typedef struct {
    Scene *scene;
    Lines lines;
    Settings *open;    /* the world's or `own`; NULL before the first section */
    Settings own;      /* of any other section, until it is closed */
    uint32_t own_line; /* of its header */
} IniReader;

bool ini_is_scene(const char *text)
{
    Lines lines = {.rest = text};
    for (int seen = 0; seen < SEARCHED_LINES && lines_next_meaningful(&lines); seen++) {
        const char *start = lines.start + strspn(lines.start, " \t");
        const size_t word = strcspn(start + 1, " \t]\n");
        if (*start == '[' && (lookup_section(start + 1, word) != SECTION_NONE ||
                              (seen == 0 && !memchr(lines.start, ',', lines.length))))
            return true;
        char name[24];
        char equals[2];
        char line[64];
        snprintf(line, sizeof line, "%.*s", (int)strcspn(start, "\n"), start);
        if (seen == 0 && sscanf(line, "%23[A-Za-z_] %1[=]", name, equals) == 2 &&
            lookup_owner(name) != SECTION_NONE)
            return true;
    }
    return false;
}

static bool starts_comment(const char *text)
{
    return !*text || *text == '#' || *text == ';';
}

static bool close_section(IniReader *reader, Error *error)
{
    return reader->open != &reader->own ||
           scene_add_section(reader->scene, reader->own_line, &reader->own, error);
}

static bool open_section(IniReader *reader, const char *name, const char *after, Error *error)
{
    if (!close_section(reader, error))
        return false;
    const SectionKind kind = lookup_section(name, strlen(name));
    if (kind == SECTION_NONE)
        return error_set(error, "unknown section [%.60s]; use %s", name, lookup_sections().text);
    settings_reset(&reader->own, kind);
    reader->own_line = reader->lines.number;
    reader->open = kind == SECTION_WORLD ? &reader->scene->world : &reader->own;
    return starts_comment(after) ||
           error_set(error, "there is text after [%s]; put each key on a line of its own", name);
}

/* In text, a comment needs a blank before it, as in "C# sharp". A colour may start with '#'. */
static char *cut_value(char *value, ValueType type, Error *error)
{
    if (*value == '"') {
        char *after = setting_unquote(value);
        if (after && starts_comment(text_trim(after)))
            return value;
        error_set(error, "%s; write a quote inside quotes as \\\"",
                  after ? "there is text after the closing quote" : "the quote is never closed");
        return NULL;
    }
    char *at = value + (type == TYPE_COLOR && *value == '#');
    while (!starts_comment(at) ||
           (*at && type == TYPE_TEXT && at > value && !isblank((unsigned char)at[-1])))
        at++;
    *at = '\0';
    return text_trim(value);
}

static bool take_key(IniReader *reader, const char *name, char *after, Error *error)
{
    if (!reader->open)
        return error_set(error, "'%.60s' stands before any section; start with %s", name,
                         lookup_sections().text);
    const Key *key = lookup_needed_key(reader->open->kind, name, error);
    const char *value = key ? cut_value(after, key->type, error) : NULL;
    Setting setting;
    if (!value || !setting_parse(key, value, &reader->scene->pool, &setting, error))
        return false;
    setting.line = reader->lines.number;
    return settings_add(reader->open, &setting, error);
}

/* The ']' of a header, or the '=' or ':' after a key. NULL if there is none before a comment. */
static char *find_name_end(char *line)
{
    const bool header = *line == '[';
    char *at = strpbrk(line, header ? "];" : "=:;");
    while (!header && at && *at == ';' && !isspace((unsigned char)at[-1]))
        at = strpbrk(at + 1, "=:;");
    return at && *at != ';' ? at : NULL;
}

static bool read_line(IniReader *reader, char *line, Error *error)
{
    if (starts_comment(line))
        return true;
    char *end = find_name_end(line);
    if (!end)
        return error_set(error, "'%.60s' is neither a [section] nor key = value", line);
    *end = '\0';
    char *after = text_trim(end + 1);
    return *line == '[' ? open_section(reader, text_trim(line + 1), after, error)
                        : take_key(reader, text_trim(line), after, error);
}

bool ini_read(Scene *scene, const char *text, Error *error)
{
    IniReader reader = {.scene = scene, .lines = {.rest = text}};
    char buffer[LONGEST_LINE + 1];
    bool good = true;
    while (good && lines_next(&reader.lines))
        good = read_line(&reader, text_trim(lines_copy(&reader.lines, buffer)), error);
    return (good && close_section(&reader, error)) ||
           scene_blame(scene, reader.lines.number, error);
}
