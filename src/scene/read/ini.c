/* Scene files. inih splits the lines; it is fed one at a time, as it would join indented ones, cut
 * long ones, and report neither line numbers nor a repeated section. */
#include "scene/read/readers.h"

#include "base/text.h"
#include "scene/read/lines.h"

#include <ctype.h>
#include <ini.h>
#include <stdio.h>
#include <strings.h>

typedef struct {
    Scene *scene;
    Lines lines;
    char buffer[LONGEST_LINE + 1];
    char *line;       /* the whole of the present line, trimmed */
    bool in_header;   /* a [section] was fed, and a dummy key follows to make inih report it */
    bool unanswered;  /* inih has not called back for the line, so it could not read it */
    SectionKind kind; /* 0 before the first section */
    uint32_t section_line;
    Settings settings;
    bool failed;
    Error *error;
} IniReader;

static SectionKind find_section(const char *name, size_t length)
{
    for (SectionKind kind = SECTION_WORLD; kind <= SECTION_FILL; kind *= 2)
        if (length == strlen(section_name(kind)) &&
            strncasecmp(name, section_name(kind), length) == 0)
            return kind;
    return 0;
}

bool ini_is_scene(const char *text)
{
    Lines lines = {.rest = text};
    for (int seen = 0; seen < 50 && lines_next_meaningful(&lines); seen++) {
        const char *start = lines.start + strspn(lines.start, " \t");
        const size_t word = strcspn(start + 1, " \t]\n");
        if (*start == '[' && (find_section(start + 1, word) ||
                              (seen == 0 && !memchr(lines.start, ',', lines.length))))
            return true;
        char name[24];
        char equals[2];
        char line[64];
        snprintf(line, sizeof line, "%.*s", (int)strcspn(start, "\n"), start);
        if (seen == 0 && sscanf(line, "%23[A-Za-z_] %1[=]", name, equals) == 2 &&
            key_find(name) != KEY_NONE)
            return true;
    }
    return false;
}

static bool close_section(IniReader *reader)
{
    return reader->kind <= SECTION_WORLD ||
           scene_add_section(reader->scene, reader->kind, reader->section_line, &reader->settings,
                             reader->error);
}

static bool starts_comment(const char *text)
{
    return !*text || *text == '#' || *text == ';';
}

static bool open_section(IniReader *reader, const char *header)
{
    char buffer[64];
    snprintf(buffer, sizeof buffer, "%s", header);
    const char *name = text_trim(buffer);
    if (!close_section(reader))
        return false;
    reader->kind = find_section(name, strlen(name));
    reader->section_line = reader->lines.number;
    reader->settings.given = 0;
    if (!reader->kind)
        return error_set(reader->error, "unknown section [%s]; use [world], [ball] or [fill]",
                         name);
    return starts_comment(text_trim(strchr(reader->line, ']') + 1)) ||
           error_set(reader->error, "there is text after [%s]; put each key on a line of its own",
                     name);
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

static bool take_key(IniReader *reader, const char *name)
{
    Error *error = reader->error;
    if (!reader->kind)
        return error_set(
            error, "'%.60s' stands before any section; start with [world], [ball] or [fill]", name);
    KeyId key;
    if (!key_look_up(name, reader->kind, &key, error))
        return false;
    const char *value =
        cut_value(text_trim(strpbrk(reader->line, "=:") + 1), keys[key].type, error);
    Setting setting;
    if (!value || !setting_parse(key, value, &reader->scene->pool, &setting, error))
        return false;
    setting.line = reader->lines.number;
    return settings_add(reader->kind == SECTION_WORLD ? &reader->scene->world : &reader->settings,
                        &setting, error);
}

static int handle(void *user, const char *section, const char *name, const char *cut_short)
{
    (void)cut_short;
    IniReader *reader = user;
    reader->unanswered = false;
    reader->failed =
        !(*reader->line == '[' ? open_section(reader, section) : take_key(reader, name));
    return !reader->failed;
}

static char *feed(char *buffer, int size, void *user)
{
    IniReader *reader = user;
    if (reader->in_header) {
        reader->in_header = false;
        snprintf(buffer, (size_t)size, "dummy=\n");
        return buffer;
    }
    if (reader->failed || reader->unanswered)
        return NULL;
    do {
        if (!lines_next(&reader->lines))
            return NULL;
        reader->line = text_trim(lines_copy(&reader->lines, reader->buffer));
    } while (starts_comment(reader->line));
    reader->unanswered = true;
    reader->in_header = *reader->line == '[';
    if (reader->in_header && reader->line[strcspn(reader->line, "];")] != ']')
        return NULL;
    snprintf(buffer, (size_t)size, "%.*s\n", size - 3, reader->line);
    return buffer;
}

bool ini_read(Scene *scene, const char *text, Error *error)
{
    IniReader reader = {.scene = scene, .lines = {.rest = text}, .error = error};
    const int first_bad_line = ini_parse_stream(feed, &reader, handle, &reader);
    if (!reader.failed && (reader.unanswered || first_bad_line != 0))
        error_set(error, "'%.60s' is neither a [section] nor key = value", reader.line);
    else if (!reader.failed && close_section(&reader))
        return true;
    return scene_blame(scene, reader.lines.number, error);
}
