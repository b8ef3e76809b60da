/* The particle files of Princeton's Algorithms course: a count, then nine numbers for each ball. */
#include "scene/read/readers.h"

#include "base/number.h"
#include "base/scalar.h"
#include "base/text.h"
#include "scene/read/lines.h"

static const KeyId columns[] = {KEY_X, KEY_Y, KEY_VX, KEY_VY, KEY_RADIUS, KEY_MASS};
enum { CHANNELS = 3, WORDS = COUNT_OF(columns) + CHANNELS };
static const double TIMESCALE = 30; /* their speeds are per frame, not per second */
static const char LAYOUT[] = "x y vx vy radius mass red green blue";

/* Returns how many words the line has before any comment, of which the first WORDS are stored. */
static size_t split(const Lines *lines, char *buffer, char **words)
{
    char *rest = NULL;
    size_t count = 0;
    lines_copy(lines, buffer)[strcspn(buffer, "#;")] = '\0';
    for (char *word = strtok_r(text_trim(buffer), " \t", &rest); word;
         word = strtok_r(NULL, " \t", &rest), count++)
        if (count < WORDS)
            words[count] = word;
    return count;
}

bool particles_are_listed(const char *text)
{
    char buffer[LONGEST_LINE + 1];
    char *words[WORDS];
    double number;
    Lines lines = {.rest = text};
    if (!lines_next_meaningful(&lines) || split(&lines, buffer, words) != 1 ||
        !number_parse(words[0], &number))
        return false;
    const char *semicolon = memchr(lines.start, ';', lines.length);
    if (semicolon && number_scan(semicolon + 1, &number))
        return false; /* a row of cells, not a count with a comment */
    /* A table may have a year for its title, but then a header follows. */
    return !lines_next_meaningful(&lines) || strchr("0123456789+-.", lines_initial(&lines));
}

static bool read_color(char *const *words, Settings *settings, Error *error)
{
    Color color = 0;
    for (size_t i = 0; i < CHANNELS; i++) {
        double level;
        if (!number_parse(words[i], &level) || level < 0 || level > 255 || level != floor(level))
            return error_set(error,
                             "red, green and blue must be whole numbers from 0 to 255, not '%.60s'",
                             words[i]);
        color = color << 8 | (Color)level;
    }
    settings_set(settings, KEY_COLOR, color);
    return true;
}

static bool read_ball(Scene *scene, char *const *words, size_t count, uint32_t line, Error *error)
{
    if (count != WORDS)
        return error_set(error, "a particle needs %d numbers (%s), not %zu", WORDS, LAYOUT, count);
    Settings settings;
    settings_reset(&settings, SECTION_BALL);
    for (size_t i = 0; i < COUNT_OF(columns); i++) {
        Setting setting;
        if (!setting_parse(schema_key(SECTION_BALL, columns[i]), words[i], &scene->pool, &setting,
                           error))
            return false;
        setting.line = line;
        if (!settings_add(&settings, &setting, error))
            return false;
    }
    return read_color(words + COUNT_OF(columns), &settings, error) &&
           scene_add_section(scene, line, &settings, error);
}

static bool read_lines(Scene *scene, Lines *lines, Error *error)
{
    char buffer[LONGEST_LINE + 1];
    char *words[WORDS];
    Setting count;
    if (!lines_next_meaningful(lines) || split(lines, buffer, words) != 1)
        return error_set(error, "a particle file starts with its count");
    if (!setting_parse(schema_key(SECTION_FILL, KEY_COUNT), words[0], &scene->pool, &count, error))
        return false;
    const size_t promised = (size_t)count.value.range.low;
    while (lines_next_meaningful(lines)) {
        const size_t found = split(lines, buffer, words);
        if (found > 0 && scene->section_count == promised)
            return error_set(
                error, "the count at the top is %zu, but more particles follow; correct the count",
                promised);
        if (found > 0 && !read_ball(scene, words, found, lines->number, error))
            return false;
    }
    return scene->section_count == promised ||
           error_set(error, "the count at the top is %zu, but the file ends after %zu particles",
                     promised, scene->section_count);
}

bool particles_read(Scene *scene, const char *text, Error *error)
{
    if (strpbrk(text, "#;"))
        scene->source.extras = "comments";
    settings_set(&scene->world, KEY_WIDTH, 1);
    settings_set(&scene->world, KEY_HEIGHT, 1);
    settings_set(&scene->world, KEY_TIMESCALE, TIMESCALE);
    Lines lines = {.rest = text};
    return read_lines(scene, &lines, error) || scene_blame(scene, lines.number, error);
}
