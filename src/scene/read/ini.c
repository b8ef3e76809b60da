/* Scene files: lines of [section] and of key = value. */
#include "scene/read/readers.h"

#include "base/text.h"
#include "scene/lookup.h"
#include "scene/read/lines.h"
#include "scene/write.h"

#include <ctype.h>
#include <stdio.h>
#include <strings.h>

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

/* Whether a '#' or ';' goes on with `key =`. After '#', only another key than `own` counts, as
 * "# mass = density * area" and "# kT = 1" are remarks. */
static bool looks_like_keys(const char *mark, const Key *own)
{
    char name[24];
    char equals[2];
    if (!*mark || sscanf(mark + 1, " %23[A-Za-z_0-9] %1[=:]", name, equals) != 2)
        return false;
    const char *full_name = lookup_full_name(name);
    const bool known = lookup_owner(full_name) != SECTION_NONE;
    if (*mark == ';')
        return known || *equals == '=';
    return known && *equals == '=' && (!own || strcasecmp(full_name, own->name) != 0);
}

/* As in "Cart #1" and "Cart # 1". */
static bool looks_like_more_text(const char *mark)
{
    const char *words = text_skip_space(mark + 1);
    return *words && (words == mark + 1 ? *words != *mark : !words[strspn(words, "0123456789")]);
}

/* Warns of a comment after a header or a value that may not be meant as one. `key` may be NULL. */
static void check_comment(const IniReader *reader, const char *comment, const Key *key,
                          bool open_text)
{
    if (*comment)
        reader->scene->source.extras = "comments";
    if (looks_like_keys(comment, key))
        scene_warn(reader->scene, reader->lines.number,
                   "'%.60s' is a comment, and sets nothing; put each key on a line of its own",
                   comment);
    else if (*comment && open_text && looks_like_more_text(comment))
        scene_warn(reader->scene, reader->lines.number,
                   "'%.60s' is a comment; to make it part of the %s, put that in double quotes",
                   comment, key->name);
}

/* A section that is one too many is blamed on its own header. */
static bool close_section(IniReader *reader, Error *error)
{
    if (reader->open != &reader->own ||
        scene_add_section(reader->scene, reader->own_line, &reader->own, error))
        return true;
    reader->lines.number = reader->own_line;
    return false;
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
    if (kind == SECTION_WORLD)
        reader->scene->world_line = reader->own_line;
    if (!starts_comment(after))
        return error_set(error, "there is text after [%s]; put each key on a line of its own",
                         name);
    check_comment(reader, after, NULL, false);
    return true;
}

static char *cut_quoted_value(const IniReader *reader, const Key *key, char *value, Error *error)
{
    const char *after = setting_unquote(value);
    if (after && starts_comment(text_skip_space(after))) {
        check_comment(reader, text_skip_space(after), key, false);
        return value;
    }
    error_set(error, "%s; write a quote inside quotes as \\\"",
              after ? "there is text after the closing quote" : "the quote is never closed");
    return NULL;
}

static bool is_open_text(const Key *key)
{
    return key->type == TYPE_TEXT || key->type == TYPE_ASSIGNMENT;
}

/* In text, a comment needs a blank before it, as in "C# sharp". A colour may start with '#'. */
static char *find_comment(const Key *key, char *value)
{
    char *at = value + (key->type == TYPE_COLOR && *value == '#');
    while (!starts_comment(at) ||
           (*at && is_open_text(key) && at > value && !isblank((unsigned char)at[-1])))
        at++;
    return at;
}

static char *cut_value(const IniReader *reader, const Key *key, char *value, Error *error)
{
    if (*value == '"')
        return cut_quoted_value(reader, key, value, error);
    char *at = find_comment(key, value);
    check_comment(reader, at, key, is_open_text(key));
    *at = '\0';
    const char *semicolon = strchr(value, ';');
    if (semicolon && looks_like_keys(semicolon, key))
        scene_warn(reader->scene, reader->lines.number,
                   "'%.60s' is part of the %s; put each key on a line of its own, or the %s in "
                   "double quotes",
                   semicolon, key->name, key->name);
    return text_trim(value);
}

static bool take_key(IniReader *reader, const char *name, char *after, Error *error)
{
    if (!reader->open)
        return error_set(error, "'%.60s' stands before any section; start with %s", name,
                         lookup_sections().text);
    const Key *key = lookup_needed_key(reader->open->kind, name, error);
    const char *value = key ? cut_value(reader, key, after, error) : NULL;
    Setting setting;
    if (!value || !setting_parse(key, value, &reader->scene->pool, &setting, error) ||
        !override_resolve(&setting, &reader->scene->pool, error))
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

ValueSpan ini_find_value(const char *line, const Key *key)
{
    char copy[LONGEST_LINE + 1];
    snprintf(copy, sizeof copy, "%.*s", (int)strcspn(line, "\n"), line);
    char *value = text_trim(find_name_end(copy) + 1);
    const char *end;
    if (*value == '"') {
        end = setting_unquote(value);
    } else {
        *find_comment(key, value) = '\0';
        end = value + strlen(text_trim(value));
    }
    return (ValueSpan){(size_t)(value - copy), (size_t)(end - copy)};
}

static bool read_line(IniReader *reader, char *line, Error *error)
{
    if (starts_comment(line)) {
        if (*line &&
            strncmp(line, SAVED_SCENE_MARK ", saved", strlen(SAVED_SCENE_MARK ", saved")) != 0)
            reader->scene->source.extras = "comments";
        return true;
    }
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
