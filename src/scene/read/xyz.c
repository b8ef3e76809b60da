/* Extended XYZ: frames of a count, a line of key=value pairs, and a line for each ball. */
#include "scene/read/readers.h"

#include "base/color.h"
#include "base/scalar.h"
#include "base/text.h"
#include "scene/read/listing.h"
#include "scene/read/rows.h"

#include <math.h>
#include <stdio.h>
#include <strings.h>

typedef enum { ID, POSITION, VELOCITY, MOMENTUM, RADIUS, MASS, COLOR, PROPERTY_COUNT } Property;

enum { AXES = 3, LATTICE_NUMBERS = AXES * AXES, LONGEST_VALUE = 1024 };

static const struct {
    const char *names[5];
    size_t width;
} properties[PROPERTY_COUNT] = {
    [ID] = {{"id"}, 1},
    [POSITION] = {{"pos", "positions"}, AXES},
    [VELOCITY] = {{"velo", "vel", "velocity", "velocities"}, AXES},
    [MOMENTUM] = {{"momenta"}, AXES},
    [RADIUS] = {{"radius", "radii"}, 1},
    [MASS] = {{"masses", "mass"}, 1},
    [COLOR] = {{"color"}, AXES},
};

typedef struct {
    Scene *scene;
    bool has[PROPERTY_COUNT];
    size_t first_column[PROPERTY_COUNT];
    size_t columns;
    bool boxed, periodic;
    Vec2 origin, size;
    double z; /* of the first ball */
} Frame;

/* Copies the value of `name=`, without its quotes. NULL if the line has none. */
static char *find_value(const Lines *lines, const char *name, char value[static LONGEST_VALUE])
{
    const size_t length = strlen(name);
    bool quoted = false;
    for (const char *at = lines->start; at < lines->start + lines->length; at++) {
        quoted ^= *at == '"';
        if (quoted || (at > lines->start && !strchr(" \t", at[-1])) ||
            strncasecmp(at, name, length) != 0 || at[length + strspn(at + length, " ")] != '=')
            continue;
        at += length + strspn(at + length, " =");
        const bool in_quotes = *at == '"';
        at += in_quotes;
        snprintf(value, LONGEST_VALUE, "%.*s", (int)strcspn(at, in_quotes ? "\"\n" : " \t\n"), at);
        return value;
    }
    return NULL;
}

static bool parse_count(const Lines *lines, double *count)
{
    char line[LONGEST_LINE + 1];
    return number_parse(text_trim(lines_copy(lines, line)), count) && *count >= 0 &&
           *count == floor(*count);
}

bool xyz_is_extended(const char *text)
{
    Lines lines = {.rest = text};
    char value[LONGEST_VALUE];
    double count;
    return lines_next_meaningful(&lines) && parse_count(&lines, &count) && lines_next(&lines) &&
           (find_value(&lines, "Properties", value) || find_value(&lines, "Lattice", value));
}

/* Leaves `last` at the second line of the last frame. */
static bool find_last_frame(Lines *lines, Lines *last, size_t *balls, Error *error)
{
    while (lines_next_meaningful(lines)) {
        double count;
        if (!parse_count(lines, &count))
            return error_set(error, "a frame must start here, with its count of balls");
        const bool headed = lines_next(lines);
        *last = *lines;
        for (*balls = 0; (double)*balls < count && lines_next(lines);)
            ++*balls;
        if (!headed || (double)*balls < count)
            return error_set(error, "the file ends after %zu of this frame's %g balls", *balls,
                             count);
    }
    return true;
}

static bool add_property(Frame *frame, const char *name, size_t width, uint32_t line, Error *error)
{
    const size_t first = frame->columns;
    frame->columns += width;
    for (Property property = 0; property < PROPERTY_COUNT; property++) {
        const int which = text_find(name, properties[property].names);
        if (which < 0)
            continue;
        /* ASE keeps masses up to date, and copies a mass beside it as it was. */
        if (frame->has[property] && property == MASS && which > 0)
            return true;
        frame->has[property] = true;
        frame->first_column[property] = first;
        return width == properties[property].width ||
               error_set(error, "the property %s must have %zu columns, not %zu", name,
                         properties[property].width, width);
    }
    if (strcmp(name, "species") != 0 && strcmp(name, "fill") != 0)
        scene_warn(frame->scene, line, "taken for notes and ignored: property '%.40s'", name);
    return true;
}

static bool read_properties(Frame *frame, const Lines *lines, Error *error)
{
    char value[LONGEST_VALUE] = "species:S:1:pos:R:3";
    find_value(lines, "Properties", value);
    char *rest = NULL;
    for (const char *name = strtok_r(value, ":", &rest); name; name = strtok_r(NULL, ":", &rest)) {
        const char *type = strtok_r(NULL, ":", &rest);
        const char *columns = type ? strtok_r(NULL, ":", &rest) : NULL;
        double width;
        if (!columns || !number_parse(columns, &width) || width < 1 || width > MOST_COLUMNS)
            return error_set(error, "the property '%.40s' needs a type and a width, as in pos:R:3",
                             name);
        if (!add_property(frame, name, (size_t)width, lines->number, error))
            return false;
    }
    if (frame->has[MOMENTUM] && !frame->has[VELOCITY] && !frame->has[MASS])
        return error_set(error, "the momenta need masses beside them");
    return frame->has[POSITION] || error_set(error, "the Properties have no pos");
}

static bool parse_numbers(char *text, double *numbers, size_t count)
{
    char *rest = NULL;
    size_t found = 0;
    for (char *word = strtok_r(text, " \t,", &rest); word; word = strtok_r(NULL, " \t,", &rest))
        if (found == count || !number_parse(word, &numbers[found++]))
            return false;
    return found == count;
}

static bool add_number(Settings *settings, KeyId key, double number, uint32_t line, Error *error)
{
    Setting setting = setting_of(schema_key(settings->kind, key), number);
    setting.line = line;
    return listing_check(&setting, error) && settings_add(settings, &setting, error);
}

static bool read_box(Frame *frame, const Lines *lines, Error *error)
{
    char value[LONGEST_VALUE];
    double cell[LATTICE_NUMBERS] = {0};
    double origin[AXES] = {0};
    frame->boxed = find_value(lines, "Lattice", value) != NULL;
    if (!frame->boxed)
        return true;
    if (!parse_numbers(value, cell, LATTICE_NUMBERS) || cell[1] != 0 || cell[2] != 0 ||
        cell[AXES] != 0 || cell[AXES + 2] != 0)
        return error_set(error, "the Lattice must be nine numbers, for a box along x and y");
    if (find_value(lines, "Origin", value) && !parse_numbers(value, origin, AXES))
        return error_set(error, "the Origin must be three numbers");
    char x[8] = "T"; /* the format's default */
    char y[8] = "T";
    if (find_value(lines, "pbc", value) && sscanf(value, "%7s %7s", x, y) != 2)
        return error_set(error, "pbc must be such as \"T T F\"");
    frame->periodic = strchr("Tt1", *x) != NULL;
    if (frame->periodic != (strchr("Tt1", *y) != NULL))
        return error_set(error, "pbc must be the same for x and y");
    frame->origin = (Vec2){origin[0], origin[1]};
    frame->size = (Vec2){cell[0], cell[AXES + 1]};
    Settings *world = &frame->scene->world;
    settings_set(world, KEY_BOUNDARY, frame->periodic ? BOUNDARY_PERIODIC : BOUNDARY_WALLS);
    return add_number(world, KEY_WIDTH, frame->size.x, lines->number, error) &&
           add_number(world, KEY_HEIGHT, frame->size.y, lines->number, error);
}

/* A centre outside the box is wrapped if that is periodic, and else shows that it is open. */
static double place(Frame *frame, double at, double size)
{
    if (!frame->boxed || (at >= 0 && at <= size))
        return at;
    if (frame->periodic)
        return clamp(at - size * floor(at / size), 0, size);
    settings_set(&frame->scene->world, KEY_BOUNDARY, BOUNDARY_OPEN);
    return at;
}

static bool add_color(Settings *ball, const double *shares, Error *error)
{
    int levels[AXES];
    for (size_t i = 0; i < AXES; i++) {
        if (shares[i] < 0 || shares[i] > 1)
            return error_set(error, "red, green and blue must be from 0 to 1, not %g", shares[i]);
        levels[i] = (int)lround(255 * shares[i]);
    }
    settings_set(ball, KEY_COLOR, color_join((Channels){levels[0], levels[1], levels[2]}));
    return true;
}

static bool read_ball(Frame *frame, const Rows *rows, Error *error)
{
    if (rows->count != frame->columns)
        return error_set(error, "the Properties ask for %zu columns, not %zu", frame->columns,
                         rows->count);
    double of[PROPERTY_COUNT][AXES] = {{0}};
    for (Property property = 0; property < PROPERTY_COUNT; property++) {
        for (size_t i = 0; frame->has[property] && i < properties[property].width; i++) {
            const char *word = rows->cells[frame->first_column[property] + i];
            if (!number_parse(word, &of[property][i]))
                return error_set(error, "%s must be a finite number, not '%.60s'",
                                 properties[property].names[0], word);
        }
    }
    if (frame->scene->section_count == 0)
        frame->z = of[POSITION][2];
    if (of[POSITION][2] != frame->z || of[VELOCITY][2] != 0 || of[MOMENTUM][2] != 0)
        return error_set(error, "the balls must all have the same z, and not move along it");
    for (size_t i = 0; !frame->has[VELOCITY] && of[MASS][0] > 0 && i < AXES; i++)
        of[VELOCITY][i] = of[MOMENTUM][i] / of[MASS][0];
    const struct {
        KeyId key;
        bool given;
        double value;
    } numbers[] = {
        {KEY_ID, frame->has[ID], of[ID][0]},
        {KEY_X, true, place(frame, of[POSITION][0] - frame->origin.x, frame->size.x)},
        {KEY_Y, true, place(frame, of[POSITION][1] - frame->origin.y, frame->size.y)},
        {KEY_VX, true, of[VELOCITY][0]},
        {KEY_VY, true, of[VELOCITY][1]},
        {KEY_RADIUS, frame->has[RADIUS], of[RADIUS][0]},
        {KEY_MASS, frame->has[MASS], of[MASS][0]},
    };
    Settings ball;
    settings_reset(&ball, SECTION_BALL);
    for (size_t i = 0; i < COUNT_OF(numbers); i++)
        if (numbers[i].given &&
            !add_number(&ball, numbers[i].key, numbers[i].value, rows->line, error))
            return false;
    return (!frame->has[COLOR] || add_color(&ball, of[COLOR], error)) &&
           scene_add_section(frame->scene, rows->line, &ball, error);
}

bool xyz_read(Scene *scene, const char *text, Error *error)
{
    Lines lines = {.rest = text};
    Lines last = lines;
    size_t balls = 0;
    if (!find_last_frame(&lines, &last, &balls, error))
        return scene_blame(scene, lines.number, error);
    Frame frame = {.scene = scene};
    if (!read_properties(&frame, &last, error) || !read_box(&frame, &last, error))
        return scene_blame(scene, last.number, error);
    Rows *rows = rows_open(last, BLANKS);
    bool good = true;
    while (good && scene->section_count < balls && rows_next(rows, error))
        good = read_ball(&frame, rows, error);
    if (good && !rows->failed && scene->section_count < balls)
        good = error_set(error, "the frame has %zu of its %zu balls", scene->section_count, balls);
    good = (good && !rows->failed) || scene_blame(scene, rows->lines.number, error);
    rows_close(rows);
    return good && listing_complete(scene, error);
}
