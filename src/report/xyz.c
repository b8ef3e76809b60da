#include "report/xyz.h"

#include "base/text.h"
#include "report/row.h"
#include "scene/census.h"
#include "scene/record.h"
#include "scene/write.h"
#include "scene/xyz_keys.h"

#include <ctype.h>
#include <string.h>

static NumberText rounded(const Report *report, double value)
{
    return number_exact(number_round(value, report->options.figures.digits));
}

/* A level of a colour as a share of the full one, and a blank. */
static char *write_share(char *text, int level)
{
    static struct {
        char text[sizeof "0.00392"];
        uint8_t length;
    } shares[256];
    if (shares[level].length == 0)
        shares[level].length =
            (uint8_t)(stpcpy(shares[level].text, number_short(level / 255.0, 3).text) -
                      shares[level].text);
    memcpy(text, shares[level].text, sizeof shares[level].text);
    text += shares[level].length;
    *text = ' ';
    return text + 1;
}

/* The keys of the balls that this world has a use for, beyond those that every frame has. */
typedef struct {
    const Key *keys[MOST_SECTION_KEYS];
    size_t count;
} Extras;

static Extras extras_of(const World *world)
{
    bool named = false;
    for (uint32_t i = 0; i < world->count && !named; i++)
        named = *world->tags[i].name != '\0';
    Extras extras = {0};
    const Key *columns[MOST_SECTION_KEYS];
    for (size_t i = 0, count = scene_table_columns(world, columns); i < count; i++)
        if (xyz_has_ball_key(columns[i]) && (named || columns[i]->id != KEY_NAME))
            extras.keys[extras.count++] = columns[i];
    return extras;
}

/* Those that are not at their defaults. The box is in the Lattice and pbc, unless it is open. */
static void write_world_keys(const Report *report, const Rules *rules)
{
    const Section *section = &schema[SECTION_WORLD];
    for (const Key *key = section->keys; key < section->keys + section->key_count; key++) {
        Setting rule;
        const bool stored = record_get(rules, key, &rule);
        const Setting *setting = stored ? &rule
                                 : key_is_stored(key)
                                     ? NULL
                                     : settings_find_key(&report->scene->world, key);
        if (!setting || !xyz_has_world_key(key) || key->id == KEY_WIDTH || key->id == KEY_HEIGHT ||
            (key->id == KEY_BOUNDARY && rules->boundary != BOUNDARY_OPEN) ||
            (stored && key->unset.size == 0 && rule.value.range.low == key->preset))
            continue;
        fprintf(report->out, " %s=", key->name);
        scene_write_value(report->out, setting);
    }
}

/* Extended XYZ is three-dimensional: the balls lie at z = 0, in a cell as deep as the largest. */
static void write_header(const Report *report, const World *world, const Extras *extras)
{
    double depth = world->count > 0 ? 0 : 1;
    for (uint32_t i = 0; i < world->count; i++)
        depth = greater(depth, 2 * world->balls[i].radius);
    /* OVITO reads velo and mass, and ASE momenta and masses. */
    fprintf(report->out,
            "%u\nLattice=\"%s 0 0 0 %s 0 0 0 %s\" "
            "Properties=species:S:1:id:I:1:pos:R:3:velo:R:3:momenta:R:3:radius:R:1:masses:R:1:"
            "color:R:3:mass:R:1:fill:I:1",
            (unsigned)world->count, rounded(report, world->rules.size.x).text,
            rounded(report, world->rules.size.y).text, rounded(report, depth).text);
    for (size_t i = 0; i < extras->count; i++)
        fprintf(report->out, ":%s:%c:1", extras->keys[i]->name,
                extras->keys[i]->type == TYPE_TEXT ? 'S' : 'R');
    fprintf(report->out, " Time=%s pbc=\"%s F\"", rounded(report, world->time).text,
            rules_wraps_upwards(&world->rules) ? "T T"
            : rules_wraps(&world->rules)       ? "T F"
                                               : "F F");
    write_world_keys(report, &world->rules);
    fputc('\n', report->out);
}

/* As one plain word, with any other byte written as in a URL. */
static void write_name(FILE *out, const char *name)
{
    fputs(*name ? "" : XYZ_NO_TEXT, out);
    for (const char *at = name; *at; at++) {
        if ((*at > 0 && isalnum(*at)) || *at == '_' || (at > name && strchr("-.", *at)))
            fputc(*at, out);
        else
            fprintf(out, "%%%02X", (unsigned)(unsigned char)*at);
    }
}

static void write_extras(const Report *report, const BallRecord *record, const Extras *extras)
{
    for (size_t i = 0; i < extras->count; i++) {
        Setting setting;
        const bool given = record_get(record, extras->keys[i], &setting);
        if (extras->keys[i]->type == TYPE_TEXT)
            write_name(report->out, setting.value.text);
        else
            fputs(rounded(report, given ? setting.value.range.low : XYZ_NO_NUMBER).text,
                  report->out);
        fputc(i + 1 < extras->count ? ' ' : '\n', report->out);
    }
}

Error report_xyz_warning(const World *world)
{
    char list[256] = "";
    for (SectionKind kind = SECTION_LEFT; kind <= SECTION_LINK; kind++) {
        if (!schema_get(world, kind, 0, &(Record){0}))
            continue;
        text_append(list, sizeof list, *list ? ", [" : "[");
        text_append(list, sizeof list, schema[kind].name);
        text_append(list, sizeof list, "]");
    }
    Error warning = {0};
    if (*list)
        error_set(&warning, "XYZ cannot hold the scene's %s; --report scene does", list);
    return warning;
}

void report_xyz_sample(Report *report)
{
    const World *world = engine_world(report->engine);
    const Extras extras = extras_of(world);
    FillSpan spans[MOST_FILLS];
    const size_t span_count = census_fill_spans(report->scene, spans);
    write_header(report, world, &extras);
    for (uint32_t i = 0; i < world->count; i++) {
        const Ball *ball = &world->balls[i];
        const Channels color = color_split(world->tags[i].color);
        const double values[] = {ball->position.x,
                                 ball->position.y,
                                 0,
                                 ball->velocity.x,
                                 ball->velocity.y,
                                 0,
                                 ball->mass * ball->velocity.x,
                                 ball->mass * ball->velocity.y,
                                 0,
                                 ball->radius,
                                 ball->mass};
        char row[(COUNT_OF(values) + 6) * NUMBER_ROOM];
        char *end = number_write_whole(stpcpy(row, "X "), world->tags[i].id);
        *end++ = ' ';
        end = row_write_numbers(report, end, values, COUNT_OF(values), ' ');
        end = write_share(write_share(write_share(end, color.red), color.green), color.blue);
        end = row_write_numbers(report, end, &ball->mass, 1, ' ');
        end = number_write_whole(end, census_fill_of(spans, span_count, world->tags[i].id));
        *end++ = extras.count > 0 ? ' ' : '\n';
        fwrite(row, 1, (size_t)(end - row), report->out);
        if (extras.count > 0) {
            const BallRecord record = world_get(world, i);
            write_extras(report, &record, &extras);
        }
    }
}
