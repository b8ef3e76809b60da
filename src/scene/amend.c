#include "scene/amend.h"

#include "base/memory.h"
#include "base/scalar.h"
#include "scene/assemble.h"
#include "scene/build.h"
#include "scene/census.h"
#include "scene/document.h"
#include "scene/format.h"
#include "scene/load.h"
#include "scene/record.h"
#include "scene/write.h"

#include <stdlib.h>
#include <string.h>

enum { TYPED_DIGITS = 12 }; /* past these, a speed or an angle holds only round-off */

static const double TAUT = 1e-9; /* of a link's length: the slack that is only round-off */

/* The text is gone through twice. The first pass writes the edits. The second writes what was left
 * to a default or to other keys, and has changed with them: a colour, or a mass from a density. */
typedef enum { PASS_EDITS, PASS_DEFAULTS } Pass;

typedef struct {
    Pass pass;
    const Scene *file;  /* the text as it is read */
    const Scene *scene; /* the same with its overrides */
    EditedStart start;
    Document document;
    uint32_t last_ids[SECTION_NONE];     /* the highest so far, in the old text */
    uint32_t last_written[SECTION_NONE]; /* and in the new */
    bool *described[SECTION_NONE];       /* for each of the edited world's, whether a section is */
    bool *unhung; /* for each edited ball, whether an angle placed it, and no longer can */
    uint32_t built_hint, edited_hint; /* where the next ball is likely to be */
    BallId listed;
} Amender;

static uint32_t find_ball(const World *world, BallId id, uint32_t *hint)
{
    const uint32_t index =
        *hint < world->count && world->tags[*hint].id == id ? *hint : world_find(world, id);
    if (index != NO_INDEX)
        *hint = index + 1;
    return index;
}

/* Returns the index of the ball, part or side among those of its kind, or NO_INDEX. */
static uint32_t find_record(const World *world, SectionKind kind, uint32_t id, uint32_t *hint,
                            Record *record)
{
    uint32_t index = 0;
    if (kind == SECTION_BALL) {
        index = find_ball(world, id, hint);
    } else if (section_is_part(kind)) {
        const Part *part = apparatus_find(&world->apparatus, (Thing){section_thing(kind), id});
        index = part ? (uint32_t)(part - world->apparatus.lists[part->kind].parts) : NO_INDEX;
    }
    return index != NO_INDEX && schema_get(world, kind, index, record) ? index : NO_INDEX;
}

static void take_key(Settings *settings, const Key *key, const Record *record)
{
    Setting setting;
    const Setting *old = settings_find_key(settings, key);
    if (record_get(record, key, &setting))
        settings_override(settings, &setting);
    else if (old)
        settings_drop(settings, old);
}

static double degrees_of(Vec2 velocity)
{
    return number_round(atan2(velocity.y, velocity.x) * 180 / PI, TYPED_DIGITS);
}

/* Where the file gives a speed and an angle, and only one of them has changed, so does the file. */
static void take_velocity(Settings *settings, const Record *before, const Record *after)
{
    const Vec2 old = before->ball.ball.velocity;
    const Vec2 now = after->ball.ball.velocity;
    if (vec2_equal(old, now) ||
        !(settings_find(settings, KEY_SPEED) || settings_find(settings, KEY_ANGLE)))
        return;
    const double speed = number_round(vec2_length(now), TYPED_DIGITS);
    if (speed == 0 || (vec2_length(old) > 0 && degrees_of(old) == degrees_of(now))) {
        settings_set(settings, KEY_SPEED, speed);
    } else if (speed == number_round(vec2_length(old), TYPED_DIGITS)) {
        settings_set(settings, KEY_ANGLE, degrees_of(now));
    } else {
        settings_set(settings, KEY_VX, now.x);
        settings_set(settings, KEY_VY, now.y);
    }
}

static bool has_moved(const Amender *amender, BallId id)
{
    const uint32_t before = world_find(amender->start.built, id);
    const uint32_t after = world_find(amender->start.edited, id);
    return before != NO_INDEX && after != NO_INDEX &&
           !vec2_equal(amender->start.built->balls[before].position,
                       amender->start.edited->balls[after].position);
}

static bool hangs_taut(const World *world, const Part *part, BallId ball)
{
    const Link *link = part ? &part->link : NULL;
    return link && link->a == ball && link->b == NO_BALL &&
           fabs(world_link_span(world, link).length - link->length) <= TAUT * link->length;
}

/* The edited link whose angle places this ball, if one did and still can; else NULL. */
static const Link *hanging_link(const Amender *amender, BallId ball)
{
    const World *world = amender->start.edited;
    const Part *part = apparatus_find(
        &world->apparatus, (Thing){THING_LINK, census_hanging_link(amender->scene, ball)});
    return part && hangs_taut(world, part, ball) ? &part->link : NULL;
}

static void find_unhung(Amender *amender)
{
    const World *built = amender->start.built;
    const World *edited = amender->start.edited;
    const PartList *links = &built->apparatus.lists[THING_LINK];
    for (uint32_t i = 0; i < links->count; i++) {
        const Part *old = &links->parts[i];
        const Part *now = apparatus_find(&edited->apparatus, (Thing){THING_LINK, old->tag.id});
        const BallId ball = old->link.a;
        const uint32_t index = world_find(edited, ball);
        if (index != NO_INDEX && hangs_taut(built, old, ball) && !hangs_taut(edited, now, ball))
            amender->unhung[index] |= census_hanging_link(amender->scene, ball) == old->tag.id;
    }
}

/* The angle follows its ball, or goes if it would put the ball elsewhere. */
static void take_angle(const Amender *amender, Settings *settings, const Link *edited)
{
    const Setting *angle = settings_find(settings, KEY_ANGLE);
    if (!angle)
        return;
    const Link *link = hanging_link(amender, edited->a);
    const Vec2 up = link ? world_link_offset(amender->start.edited, link) : (Vec2){0, 0};
    const double degrees = number_denoise(degrees_of((Vec2){up.y, -up.x}), 360);
    if (!link)
        settings_drop(settings, angle);
    else if (fabs(remainder(degrees - angle->value.range.low, 360)) > 360 * TAUT)
        settings_set(settings, KEY_ANGLE, degrees);
}

/* Whether the second pass should leave the key to whatever gives it now. */
static bool is_settled(const Amender *amender, const Settings *settings, const Key *key,
                       const Record *after)
{
    if (settings->kind == SECTION_LINK && key->id == KEY_LENGTH &&
        (has_moved(amender, after->part.link.a) || has_moved(amender, after->part.link.b)))
        return true;
    return settings_find_key(settings, key) ||
           (key->flags & IS_DERIVABLE && settings_have_range(settings));
}

static void take_differences(const Amender *amender, Settings *settings, const Record *before,
                             const Record *after)
{
    const Section *section = &schema[settings->kind];
    const bool ball = settings->kind == SECTION_BALL;
    if (ball && amender->pass == PASS_EDITS)
        take_velocity(settings, before, after);
    const bool polar =
        ball && (settings_find(settings, KEY_SPEED) || settings_find(settings, KEY_ANGLE));
    const bool hung = ball && !vec2_equal(before->ball.ball.position, after->ball.ball.position) &&
                      hanging_link(amender, after->ball.tag.id);
    const Settings given = *settings;
    for (const Key *key = section->keys; key < section->keys + section->key_count; key++)
        if (record_differs(key, before, after) && !(polar && key->gives == GIVES_VELOCITY) &&
            !(hung && (key->id == KEY_X || key->id == KEY_Y)) &&
            (amender->pass == PASS_EDITS || !is_settled(amender, &given, key, after)))
            take_key(settings, key, after);
    if (amender->pass == PASS_EDITS && settings->kind == SECTION_LINK)
        take_angle(amender, settings, &after->part.link);
}

static void amend_world(Amender *amender)
{
    const Settings *had = &amender->file->world;
    const Section *section = &schema[SECTION_WORLD];
    Settings wanted = *had;
    Record before;
    record_preset(&before, SECTION_WORLD);
    record_apply(&before, had, &(Random){0});
    const Record after = {.rules = amender->start.edited->rules};
    for (const Key *key = section->keys; key < section->keys + section->key_count; key++) {
        const Setting *given = settings_find_key(&amender->scene->world, key);
        if (record_differs(key, &before, &after))
            take_key(&wanted, key, &after);
        else if (given && !key_is_stored(key))
            settings_override(&wanted, given);
    }
    const SceneFormat needed = format_needed(amender->start.edited, &wanted, NULL);
    if ((double)needed > settings_number(&wanted, KEY_FORMAT) &&
        (needed >= FORMAT_3 || settings_find(&wanted, KEY_FORMAT)))
        settings_set(&wanted, KEY_FORMAT, needed);
    document_rewrite(&amender->document, amender->file->world_line, had, &wanted);
}

/* A ball, a part or a side. With `header` 0, a side that the file has no section for. */
static void amend_thing(Amender *amender, uint32_t header, const Settings *had)
{
    const SectionKind kind = had->kind;
    const bool side = section_is_side(kind);
    const uint32_t id = side ? EVERY_ID : assemble_id(had, &amender->last_ids[kind]);
    Record before;
    Record after;
    const uint32_t index =
        find_record(amender->start.edited, kind, id, &amender->edited_hint, &after);
    if (index == NO_INDEX) {
        if (header)
            document_remove(&amender->document, header, had);
        return;
    }
    amender->described[kind][index] = true;
    Settings wanted = *had;
    scene_apply_overrides(amender->scene, id, &wanted);
    if (find_record(amender->start.built, kind, id, &amender->built_hint, &before) == NO_INDEX)
        record_preset(&before, kind);
    take_differences(amender, &wanted, &before, &after);
    if (kind == SECTION_BALL && amender->unhung[index]) {
        take_key(&wanted, schema_key(kind, KEY_X), &after);
        take_key(&wanted, schema_key(kind, KEY_Y), &after);
    }
    if (!side) {
        if (!settings_find(&wanted, KEY_ID) && id != amender->last_written[kind] + 1)
            settings_set(&wanted, KEY_ID, id);
        assemble_id(&wanted, &amender->last_written[kind]);
    }
    document_rewrite(&amender->document, header, had, &wanted);
}

static bool was_put(const Amender *amender, BallId id)
{
    for (size_t i = 0; i < amender->start.moved_count; i++)
        if (amender->start.moved[i] == id)
            return true;
    return false;
}

/* Whether a fill's ball is gone, or is no longer what the fill would make. */
static bool was_edited(Amender *amender, BallId id)
{
    const Section *section = &schema[SECTION_BALL];
    Record before;
    Record after;
    Settings overrides = {.kind = SECTION_BALL};
    if (find_record(amender->start.edited, SECTION_BALL, id, &amender->edited_hint, &after) ==
            NO_INDEX ||
        find_record(amender->start.built, SECTION_BALL, id, &amender->built_hint, &before) ==
            NO_INDEX ||
        scene_apply_overrides(amender->scene, id, &overrides))
        return true;
    for (const Key *key = section->keys; key < section->keys + section->key_count; key++)
        if (record_differs(key, &before, &after) &&
            ((key->id != KEY_X && key->id != KEY_Y) || was_put(amender, id)))
            return true;
    return false;
}

static BallId within(FillSpan span, BallId one, BallId other)
{
    return one >= span.first && one <= span.last       ? one
           : other >= span.first && other <= span.last ? other
                                                       : NO_BALL;
}

/* A ball of the fill that a new link needs in its place, or that a link or an event needs by an id
 * that would change. */
static BallId find_needed_ball(const Amender *amender, FillSpan span)
{
    const bool renumbered = amender->last_written[SECTION_BALL] + 1 != span.first;
    const PartList *links = &amender->start.edited->apparatus.lists[THING_LINK];
    const PartList *events = &amender->start.edited->apparatus.lists[THING_EVENT];
    BallId needed = NO_BALL;
    for (uint32_t i = 0; needed == NO_BALL && i < links->count; i++) {
        const Part *link = &links->parts[i];
        if (renumbered ||
            !apparatus_find(&amender->start.built->apparatus, (Thing){THING_LINK, link->tag.id}))
            needed = within(span, link->link.a, link->link.b);
    }
    for (uint32_t i = 0; renumbered && needed == NO_BALL && i < events->count; i++) {
        const WorldEvent *event = &events->parts[i].event;
        const Override *set = event->set.parsed;
        needed = set && set->kind == SECTION_BALL    ? within(span, set->id, NO_BALL)
                 : event->removed.kind == THING_BALL ? within(span, event->removed.id, NO_BALL)
                                                     : within(span, event->burst.a, event->burst.b);
    }
    return needed;
}

static void insert_section(Amender *amender, uint32_t after, SectionKind kind, const Record *record)
{
    FILE *out = document_insert(&amender->document, after);
    fputc('\n', out);
    scene_write_section(out, kind, record, NULL);
}

static void amend_fill(Amender *amender, uint32_t header, const Settings *had)
{
    Settings wanted = *had;
    const uint32_t id = assemble_id(had, &amender->last_ids[SECTION_FILL]);
    scene_apply_overrides(amender->scene, id, &wanted);
    const uint32_t count = (uint32_t)settings_number(&wanted, KEY_COUNT);
    const FillSpan span = {id, amender->last_ids[SECTION_BALL] + 1,
                           amender->last_ids[SECTION_BALL] + count};
    amender->last_ids[SECTION_BALL] = span.last;
    BallId odd = amender->pass == PASS_EDITS ? find_needed_ball(amender, span) : NO_BALL;
    for (uint32_t i = 0; amender->pass == PASS_EDITS && odd == NO_BALL && i < count; i++)
        odd = was_edited(amender, span.first + i) ? span.first + i : NO_BALL;
    const uint32_t last_line = odd ? document_comment_out(&amender->document, header, had) : 0;
    for (uint32_t i = 0; amender->pass == PASS_EDITS && i < count; i++) {
        Record ball;
        const uint32_t index = find_record(amender->start.edited, SECTION_BALL, span.first + i,
                                           &amender->edited_hint, &ball);
        if (index == NO_INDEX)
            continue;
        amender->described[SECTION_BALL][index] = true;
        if (odd != NO_BALL) {
            insert_section(amender, last_line, SECTION_BALL, &ball);
            amender->last_written[SECTION_BALL] = span.first + i;
        }
    }
    if (odd != NO_BALL) {
        amender->listed = odd;
        return;
    }
    amender->last_written[SECTION_BALL] += count;
    if (!settings_find(&wanted, KEY_ID) && id != amender->last_written[SECTION_FILL] + 1)
        settings_set(&wanted, KEY_ID, id);
    assemble_id(&wanted, &amender->last_written[SECTION_FILL]);
    document_rewrite(&amender->document, header, had, &wanted);
}

static void add_what_is_new(Amender *amender)
{
    for (SectionKind kind = SECTION_BALL; kind < SECTION_NONE; kind++) {
        if (section_is_side(kind) && !amender->described[kind][0])
            amend_thing(amender, 0, &(Settings){.kind = kind});
        Record record;
        for (uint32_t i = 0; section_thing(kind) != THING_NONE &&
                             schema_get(amender->start.edited, kind, i, &record);
             i++)
            if (!amender->described[kind][i])
                insert_section(amender, amender->document.line_count, kind, &record);
    }
}

static uint32_t count_of(const World *world, SectionKind kind)
{
    return kind == SECTION_BALL    ? world->count
           : section_is_part(kind) ? world->apparatus.lists[section_thing(kind)].count
                                   : 1;
}

static Amendment amend_text(Pass pass, const Scene *file, const Scene *scene, EditedStart start)
{
    Amender amender = {.pass = pass, .file = file, .scene = scene, .start = start};
    document_open(&amender.document, file->source.text);
    for (SectionKind kind = SECTION_WORLD; kind < SECTION_NONE; kind++)
        amender.described[kind] = memory_zeroed(count_of(start.edited, kind) + 1, sizeof(bool));
    amender.unhung = memory_zeroed(start.edited->count + 1, sizeof(bool));
    if (pass == PASS_EDITS) {
        find_unhung(&amender);
        amend_world(&amender);
    }
    for (size_t i = 0; i < file->section_count; i++) {
        Settings had;
        scene_read_section(file, i, &had);
        if (had.kind == SECTION_FILL)
            amend_fill(&amender, file->sections[i].line, &had);
        else if (section_is_side(had.kind) || section_thing(had.kind) != THING_NONE)
            amend_thing(&amender, file->sections[i].line, &had);
    }
    if (pass == PASS_EDITS)
        add_what_is_new(&amender);
    for (SectionKind kind = SECTION_WORLD; kind < SECTION_NONE; kind++)
        free(amender.described[kind]);
    free(amender.unhung);
    return (Amendment){document_close(&amender.document), amender.listed};
}

/* On failure there is nothing to free. */
static bool open_text(const char *text, Scene *scene, World *world)
{
    Error ignored;
    if (!scene_load_bytes(scene, "", text, strlen(text), &ignored))
        return false;
    if (scene->source.text && (!world || scene_build(scene, world, &(Error){0}, &ignored)))
        return true;
    scene_free(scene);
    return false;
}

/* Returns the text after the second pass, or NULL if that or the text before it does not open. */
static char *settle_defaults(const char *text, const World *edited)
{
    Scene scene;
    World world;
    if (!open_text(text, &scene, &world))
        return NULL;
    char *settled =
        amend_text(PASS_DEFAULTS, &scene, &scene, (EditedStart){.built = &world, .edited = edited})
            .text;
    world_free(&world);
    scene_free(&scene);
    if (strcmp(settled, text) == 0)
        return settled;
    if (!open_text(settled, &scene, &world)) {
        free(settled);
        return NULL;
    }
    world_free(&world);
    scene_free(&scene);
    return settled;
}

Amendment amend_scene(const Scene *scene, const EditedStart *start)
{
    Scene file;
    if (!scene->source.text || !open_text(scene->source.text, &file, NULL))
        return (Amendment){0};
    const Amendment edits = amend_text(PASS_EDITS, &file, scene, *start);
    scene_free(&file);
    const Amendment settled = {settle_defaults(edits.text, start->edited), edits.listed};
    free(edits.text);
    return settled;
}

void amend_write(FILE *out, const Scene *scene, const char *text)
{
    fputs(scene->source.has_byte_order_mark ? BYTE_ORDER_MARK : "", out);
    while (*text) {
        const size_t length = strcspn(text, "\n");
        fwrite(text, 1, length, out);
        fputs(text[length] ? scene->source.line_end : "", out);
        text += length + (text[length] != '\0');
    }
}
