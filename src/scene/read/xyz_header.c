#include "scene/read/xyz_header.h"

#include "base/scalar.h"
#include "base/text.h"
#include "scene/xyz_keys.h"

#include <strings.h>

enum { LATTICE_NUMBERS = XYZ_AXES * XYZ_AXES };
static const char BETWEEN_ITEMS[] = " \t,[]{}";

/* Copies the word, the quotation or the bracketed list at `at`. Returns what follows it. */
static const char *take_item(const char *at, const char *ends, char *item)
{
    const char quote = (char)(*at == '"' || *at == '\'' ? *at++ : '\0');
    size_t length = 0;
    for (int depth = 0; *at && *at != '\n'; at++) {
        if (quote ? *at == quote : depth <= 0 && strchr(ends, *at))
            break;
        depth += (*at == '[' || *at == '{') - (*at == ']' || *at == '}');
        at += quote && *at == '\\' && (at[1] == quote || at[1] == '\\');
        if (length + 1 < LONGEST_XYZ_VALUE)
            item[length++] = *at;
    }
    item[length] = '\0';
    return at + (quote && *at == quote);
}

char *xyz_header_value(const Lines *line, const char *name, char value[static LONGEST_XYZ_VALUE])
{
    char item[LONGEST_XYZ_VALUE];
    for (const char *at = line->start; (at += strspn(at, " \t")) < line->start + line->length;) {
        at = take_item(at, " \t=", item);
        at += strspn(at, " \t");
        if (*at != '=')
            continue;
        const bool wanted = strcasecmp(item, name) == 0;
        at = take_item(at + 1 + strspn(at + 1, " \t"), " \t", wanted ? value : item);
        if (wanted)
            return value;
    }
    return NULL;
}

static bool parse_numbers(char *text, double *numbers, size_t count)
{
    char *rest = NULL;
    size_t found = 0;
    for (char *word = strtok_r(text, BETWEEN_ITEMS, &rest); word;
         word = strtok_r(NULL, BETWEEN_ITEMS, &rest))
        if (found == count || !number_parse(word, &numbers[found++]))
            return false;
    return found == count;
}

/* One answer serves for every axis. */
static bool parse_pbc(char *text, bool wraps[static 2])
{
    static const char *const answers[] = {"F", "T", "false", "true", "0", "1", NULL};
    char *rest = NULL;
    size_t found = 0;
    for (char *word = strtok_r(text, BETWEEN_ITEMS, &rest); word;
         word = strtok_r(NULL, BETWEEN_ITEMS, &rest), found++) {
        const int answer = text_find(word, answers);
        if (answer < 0)
            return false;
        for (size_t axis = found; axis < 2; axis++)
            wraps[axis] = answer % 2;
    }
    return found >= 1 && found <= XYZ_AXES;
}

static bool set_number(Settings *world, KeyId key, double number, uint32_t line, Error *error)
{
    Setting setting = setting_of(schema_key(SECTION_WORLD, key), number);
    setting.line = line;
    settings_override(world, &setting);
    return setting_check(&setting, error);
}

static bool read_box(const Lines *line, Settings *world, XyzBox *box, Error *error)
{
    char value[LONGEST_XYZ_VALUE];
    double cell[LATTICE_NUMBERS] = {0};
    double origin[XYZ_AXES] = {0};
    *box = (XyzBox){.given = xyz_header_value(line, "Lattice", value) != NULL};
    if (!box->given)
        return true;
    if (!parse_numbers(value, cell, LATTICE_NUMBERS) || cell[1] != 0 || cell[2] != 0 ||
        cell[XYZ_AXES] != 0 || cell[XYZ_AXES + 2] != 0)
        return error_set(error, "the Lattice must be nine numbers, for a box along x and y");
    if (xyz_header_value(line, "Origin", value) && !parse_numbers(value, origin, XYZ_AXES))
        return error_set(error, "the Origin must be three numbers");
    box->wraps[0] = box->wraps[1] = true; /* the format's default */
    if (xyz_header_value(line, "pbc", value) && !parse_pbc(value, box->wraps))
        return error_set(error, "pbc must be such as \"T T F\"");
    if (box->wraps[1] && !box->wraps[0])
        return error_set(error,
                         "pbc can be true for x alone, as in a channel, but not for y alone");
    box->origin = (Vec2){origin[0], origin[1]};
    box->size = (Vec2){cell[0], cell[XYZ_AXES + 1]};
    /* Other programs change pbc, and copy `boundary` as it was. */
    const bool open = (Boundary)settings_number(world, KEY_BOUNDARY) == BOUNDARY_OPEN;
    const Boundary boundary = box->wraps[1]   ? BOUNDARY_PERIODIC
                              : box->wraps[0] ? BOUNDARY_CHANNEL
                              : open          ? BOUNDARY_OPEN
                                              : BOUNDARY_WALLS;
    settings_set(world, KEY_BOUNDARY, boundary);
    return set_number(world, KEY_WIDTH, box->size.x, line->number, error) &&
           set_number(world, KEY_HEIGHT, box->size.y, line->number, error);
}

static bool read_key(const Lines *line, const Key *key, Scene *scene, Error *error)
{
    char value[LONGEST_XYZ_VALUE];
    Setting setting;
    if (!xyz_header_value(line, key->name, value))
        return true;
    if (setting_parse(key, value, &scene->pool, &setting, error)) {
        setting.line = line->number;
        return settings_add(&scene->world, &setting, error);
    }
    /* A word such as that of solver=VASP is another program's. */
    const bool foreign = !number_scan(value, &(double){0});
    if (foreign)
        scene_warn(scene, line->number, "taken for notes and ignored, as %s", error->message);
    return foreign;
}

bool xyz_header_read(const Lines *line, Scene *scene, XyzBox *box, Error *error)
{
    const Section *world = &schema[SECTION_WORLD];
    for (const Key *key = world->keys; key < world->keys + world->key_count; key++)
        if (xyz_has_world_key(key) && !read_key(line, key, scene, error))
            return false;
    return read_box(line, &scene->world, box, error);
}
