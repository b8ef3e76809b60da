/* XYZ, plain or extended: frames of a count, a header or a comment, and a line for each ball. */
#include "scene/read/readers.h"

#include "base/color.h"
#include "base/scalar.h"
#include "base/text.h"
#include "scene/lookup.h"
#include "scene/read/elements.h"
#include "scene/read/header.h"
#include "scene/read/listing.h"
#include "scene/read/xyz_header.h"
#include "scene/xyz_keys.h"

#include <ctype.h>
#include <math.h>
#include <stdlib.h>

typedef enum { ID, POSITION, VELOCITY, MOMENTUM, RADIUS, MASS, COLOR, PROPERTY_COUNT } Property;

enum { PLAIN_COLUMNS = 1 + XYZ_AXES, ASE_DECIMALS = 8 };
static const double ASE_ROUNDING = 1e-8;
static const double NOTABLE_DISAGREEMENT = 1e-3; /* of a speed */

static const struct {
    const char *names[5];
    size_t width;
} properties[PROPERTY_COUNT] = {
    [ID] = {{"id"}, 1},
    [POSITION] = {{"pos", "positions"}, XYZ_AXES},
    [VELOCITY] = {{"velo", "vel", "velocity", "velocities"}, XYZ_AXES},
    [MOMENTUM] = {{"momenta"}, XYZ_AXES},
    [RADIUS] = {{"radius", "radii"}, 1},
    [MASS] = {{"masses", "mass"}, 1},
    [COLOR] = {{"color"}, XYZ_AXES},
};

typedef struct {
    Scene *scene;
    XyzBox box;
    bool has[PROPERTY_COUNT];
    size_t first_column[PROPERTY_COUNT];
    struct {
        const Key *key;
        size_t column;
    } keyed[MOST_SECTION_KEYS]; /* the properties that are keys of a ball */
    size_t keyed_count;
    bool has_species;
    size_t species_column;
    size_t columns;
    bool plain; /* it names no properties */
    double z;   /* of the first ball */
    /* The line of the first ball of each sort, or 0. */
    uint32_t weighed, massless, disagreeing, with_more_columns;
} Frame;

static bool parse_count(const Lines *lines, double *count)
{
    char line[LONGEST_LINE + 1];
    return number_parse(text_trim(lines_copy(lines, line)), count) && *count >= 0 &&
           *count == floor(*count);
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

/* A species, which is a number only if no more follows, and three coordinates. */
static bool is_followed_by_atom(Lines comment)
{
    Error ignored;
    Rows *rows = rows_open(comment, BLANKS);
    double number;
    bool atom = rows_next(rows, &ignored) && rows->line == comment.number + 1 &&
                rows->count >= PLAIN_COLUMNS &&
                (rows->count == PLAIN_COLUMNS || !number_parse(rows->cells[0], &number));
    for (size_t i = 1; atom && i < PLAIN_COLUMNS; i++)
        atom = number_parse(rows->cells[i], &number);
    rows_close(rows);
    return atom;
}

bool xyz_has_frames(const char *text)
{
    Lines lines = {.rest = text};
    char value[LONGEST_XYZ_VALUE];
    double count;
    if (!lines_next_meaningful(&lines) || !parse_count(&lines, &count) || !lines_next(&lines))
        return false;
    if (xyz_header_value(&lines, "Properties", value) || xyz_header_value(&lines, "Lattice", value))
        return true;
    /* A table may have a number for its title, but hardly that of its rows. */
    return is_followed_by_atom(lines) &&
           (!header_find(&(Header){0}, text) ||
            find_last_frame(&(Lines){.rest = text}, &lines, &(size_t){0}, &(Error){0}));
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
    const Key *key = lookup_key(SECTION_BALL, name);
    if (key && xyz_has_ball_key(key) && width == 1 && frame->keyed_count < MOST_SECTION_KEYS) {
        frame->keyed[frame->keyed_count].key = key;
        frame->keyed[frame->keyed_count++].column = first;
    } else if (strcmp(name, "species") == 0) {
        frame->has_species = true;
        frame->species_column = first;
    } else if (strcmp(name, "fill") != 0) {
        scene_warn(frame->scene, line, "taken for notes and ignored: property '%.40s'", name);
    }
    return true;
}

static bool read_properties(Frame *frame, const Lines *lines, Error *error)
{
    char value[LONGEST_XYZ_VALUE] = "species:S:1:pos:R:3";
    frame->plain = !xyz_header_value(lines, "Properties", value);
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
    return frame->has[POSITION] || error_set(error, "the Properties have no pos");
}

static bool add_number(Settings *settings, KeyId key, double number, uint32_t line, Error *error)
{
    Setting setting = setting_of(schema_key(settings->kind, key), number);
    setting.line = line;
    return listing_check(&setting, error) && settings_add(settings, &setting, error);
}

/* A centre outside the box is wrapped if that is periodic, and else shows that it is open. */
static double place(Frame *frame, double at, double size, bool wraps)
{
    if (!frame->box.given || (at >= 0 && at <= size))
        return at;
    if (wraps)
        return clamp(at - size * floor(at / size), 0, size);
    if (!frame->box.wraps[0])
        settings_set(&frame->scene->world, KEY_BOUNDARY, BOUNDARY_OPEN);
    return at;
}

static bool add_color(Settings *ball, const double *shares, Error *error)
{
    int levels[XYZ_AXES];
    for (size_t i = 0; i < XYZ_AXES; i++) {
        if (shares[i] < 0 || shares[i] > 1)
            return error_set(error, "red, green and blue must be from 0 to 1, not %g", shares[i]);
        levels[i] = (int)lround(255 * shares[i]);
    }
    settings_set(ball, KEY_COLOR, color_join((Channels){levels[0], levels[1], levels[2]}));
    return true;
}

/* Turns such as %20 back into its byte, in place, unless the result would not be text. */
static void decode_name(char *name)
{
    char decoded[LONGEST_TEXT + 2];
    size_t length = 0;
    const char *at = name;
    for (; *at && length <= LONGEST_TEXT; length++) {
        const bool coded =
            *at == '%' && isxdigit((unsigned char)at[1]) && isxdigit((unsigned char)at[2]);
        decoded[length] = (char)(coded ? strtol((char[]){at[1], at[2], '\0'}, NULL, 16) : *at);
        at += coded ? 3 : 1;
    }
    decoded[length] = '\0';
    if (!*at && text_is_utf8(decoded))
        memcpy(name, decoded, length + 1);
}

/* A column of numbers has one even for such as a block, which elsewhere must go by its word. */
static const char *word_for(const Key *key, const char *word)
{
    double number;
    for (const NamedNumber *named = key->named; named && named->word; named++)
        if (number_parse(word, &number) && number == named->number)
            return named->word;
    return word;
}

static bool add_keyed(Frame *frame, const Rows *rows, Settings *ball, Error *error)
{
    for (size_t i = 0; i < frame->keyed_count; i++) {
        const Key *key = frame->keyed[i].key;
        char *word = rows->cells[frame->keyed[i].column];
        double number;
        if (key->type == TYPE_TEXT
                ? strcmp(word, XYZ_NO_TEXT) == 0
                : key->least >= 0 && number_parse(word, &number) && number == XYZ_NO_NUMBER)
            continue;
        if (key->type == TYPE_TEXT)
            decode_name(word);
        Setting setting;
        if (!setting_parse(key, word_for(key, word), &frame->scene->pool, &setting, error))
            return false;
        setting.line = rows->line;
        if (!settings_add(ball, &setting, error))
            return false;
    }
    return true;
}

static void note_first(uint32_t *first, const Rows *rows)
{
    if (*first == 0)
        *first = rows->line;
}

/* ASE leaves the masses out while they are those of the elements. */
static double mass_of_species(Frame *frame, const Rows *rows)
{
    const double weight =
        frame->has_species ? elements_weight(rows->cells[frame->species_column]) : 0;
    note_first(weight > 0 ? &frame->weighed : &frame->massless, rows);
    return weight > 0 ? weight : 1;
}

/* ASE changes the momenta, and copies a velo beside them as it was. So a velo counts only where
 * it is the same but for rounding, and so the more exact. */
static Vec2 velocity_of(Frame *frame, const Rows *rows, Vec2 velo, Vec2 momentum, double mass)
{
    if (!frame->has[MOMENTUM] || mass <= 0)
        return velo;
    const Vec2 velocity = {momentum.x / mass, momentum.y / mass};
    if (!frame->has[VELOCITY])
        return velocity;
    const char *point = strchr(rows->cells[frame->first_column[MOMENTUM]], '.');
    const double rounding = point && strlen(point + 1) == ASE_DECIMALS
                                ? ASE_ROUNDING * (1 + mass + vec2_length(velo))
                                : 0;
    const double slip = vec2_length(vec2_sub(vec2_scale(velo, mass), momentum));
    if (slip <= rounding)
        return velo;
    if (slip > NOTABLE_DISAGREEMENT * vec2_length(momentum))
        note_first(&frame->disagreeing, rows);
    return velocity;
}

static bool read_numbers(Frame *frame, const Rows *rows, double of[PROPERTY_COUNT][XYZ_AXES],
                         Error *error)
{
    if (frame->plain && rows->count > frame->columns)
        note_first(&frame->with_more_columns, rows);
    else if (frame->plain && rows->count < frame->columns)
        return error_set(error, "a line of plain XYZ has a species, x, y and z, not %zu columns",
                         rows->count);
    else if (rows->count != frame->columns)
        return error_set(error, "the Properties ask for %zu columns, not %zu", frame->columns,
                         rows->count);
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
    return (of[POSITION][2] == frame->z && of[VELOCITY][2] == 0 && of[MOMENTUM][2] == 0) ||
           error_set(error, "the balls must all have the same z, and not move along it");
}

static bool read_ball(Frame *frame, const Rows *rows, Error *error)
{
    double of[PROPERTY_COUNT][XYZ_AXES] = {{0}};
    if (!read_numbers(frame, rows, of, error))
        return false;
    const XyzBox *box = &frame->box;
    const double mass = frame->has[MASS] ? of[MASS][0] : mass_of_species(frame, rows);
    const Vec2 velocity = velocity_of(frame, rows, (Vec2){of[VELOCITY][0], of[VELOCITY][1]},
                                      (Vec2){of[MOMENTUM][0], of[MOMENTUM][1]}, mass);
    const struct {
        KeyId key;
        bool given;
        double value;
    } numbers[] = {
        {KEY_ID, frame->has[ID], of[ID][0]},
        {KEY_X, true, place(frame, of[POSITION][0] - box->origin.x, box->size.x, box->wraps[0])},
        {KEY_Y, true, place(frame, of[POSITION][1] - box->origin.y, box->size.y, box->wraps[1])},
        {KEY_VX, true, velocity.x},
        {KEY_VY, true, velocity.y},
        {KEY_RADIUS, frame->has[RADIUS], of[RADIUS][0]},
        {KEY_MASS, true, mass},
    };
    Settings ball;
    settings_reset(&ball, SECTION_BALL);
    for (size_t i = 0; i < COUNT_OF(numbers); i++)
        if (numbers[i].given &&
            !add_number(&ball, numbers[i].key, numbers[i].value, rows->line, error))
            return false;
    return (!frame->has[COLOR] || add_color(&ball, of[COLOR], error)) &&
           add_keyed(frame, rows, &ball, error) &&
           scene_add_section(frame->scene, rows->line, &ball, error);
}

static void warn_of_guesses(const Frame *frame)
{
    if (frame->weighed)
        scene_warn(frame->scene, frame->weighed,
                   "no masses are given, so each element has its atomic weight");
    if (frame->massless)
        scene_warn(frame->scene, frame->massless,
                   "no masses are given, so each ball that is no element has mass 1");
    if (frame->disagreeing)
        scene_warn(
            frame->scene, frame->disagreeing,
            "the velo is not the momenta over the mass; the momenta were taken, as ASE does");
    if (frame->with_more_columns)
        scene_warn(frame->scene, frame->with_more_columns,
                   "taken for notes and ignored: the columns after z, which no Properties name");
}

bool xyz_read(Scene *scene, const char *text, Error *error)
{
    Lines lines = {.rest = text};
    Lines last = lines;
    size_t balls = 0;
    if (!find_last_frame(&lines, &last, &balls, error))
        return scene_blame(scene, lines.number, error);
    scene->source.extras = "frames";
    Frame frame = {.scene = scene};
    if (!read_properties(&frame, &last, error) || !xyz_header_read(&last, scene, &frame.box, error))
        return scene_blame(scene, last.number, error);
    Rows *rows = rows_open(last, BLANKS);
    bool good = true;
    while (good && scene->section_count < balls && rows_next(rows, error))
        good = read_ball(&frame, rows, error);
    if (good && !rows->failed && scene->section_count < balls)
        good = error_set(error, "the frame has %zu of its %zu balls", scene->section_count, balls);
    good = (good && !rows->failed) || scene_blame(scene, rows->lines.number, error);
    rows_close(rows);
    warn_of_guesses(&frame);
    return good && listing_complete(scene, error);
}
