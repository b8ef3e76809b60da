#include "scene/check.h"

#include "base/text.h"
#include "physics/collide/fixtures.h"
#include "physics/engine.h"
#include "scene/fields.h"
#include "scene/format.h"
#include "scene/links.h"

#include <string.h>
#include <strings.h>
#include <wctype.h>

enum { MOST_TURNS = 10000, LONGEST_PROBE_NAME = 32, SOURCE_SAMPLES = 64 };
static const double ROUND_OFF = 1e-12; /* of the box's size */

/* The limit follows the timescale, so that it holds in any units. */
static bool check_frequency(const Rules *rules, const char *name, double frequency, Error *error)
{
    return frequency * rules->timescale <= MOST_TURNS ||
           error_set(error, "%s can be at most %g at timescale %g, not %g", name,
                     MOST_TURNS / rules->timescale, rules->timescale, frequency);
}

static bool is_within_periodic_edges(const Rules *rules, Bounds bounds)
{
    const double slack = ROUND_OFF * greater(rules->size.x, rules->size.y);
    return bounds.low.x >= -slack && bounds.high.x <= rules->size.x + slack &&
           (!rules_wraps_upwards(rules) ||
            (bounds.low.y >= -slack && bounds.high.y <= rules->size.y + slack));
}

static bool check_obstacle(const Rules *rules, const Part *part, KeyId *key, Error *error)
{
    const size_t count = piece_count_of(part);
    *key = part->kind == THING_PEG ? KEY_ROWS : KEY_POINTS;
    if (count > MOST_PIECES)
        return error_set(error, "there can be at most %d pegs, not %zu", MOST_PIECES, count);
    if (part->kind == THING_PEG && count > 1 && part->obstacle.spacing == UNSET)
        return error_set(error, "rows or columns of pegs need a spacing");
    *key = KEY_ATTRACTION;
    if (part->obstacle.attraction != 0 && count > 1)
        return error_set(error, "attraction is for a single peg, not for rows or columns of them");
    if (part->obstacle.attraction != 0 && rules_wraps(rules))
        return error_set(
            error,
            "attraction cannot go with periodic edges, where it would have no one direction");
    *key = KEY_POINTS;
    for (size_t i = 0; rules_wraps(rules) && i < count; i++) {
        const Piece piece = piece_of(part, i);
        if (!is_within_periodic_edges(rules, piece_bounds(&piece)))
            return error_set(error,
                             "where edges are periodic it must lie within the %g x %g box, with "
                             "all its thickness",
                             rules->size.x, rules->size.y);
    }
    return true;
}

static bool check_region(const Part *part, KeyId *key, Error *error)
{
    const Region *region = &part->region;
    const int given =
        (region->centre.x != UNSET) + (region->centre.y != UNSET) + region_is_circle(region);
    if (part->kind == THING_POCKET && given > 0 && given < 3)
        return error_set(error, "a round pocket needs x, y and radius");
    const Bounds *bounds = &region->bounds;
    *key = bounds->low.x >= bounds->high.x ? KEY_RIGHT : KEY_TOP;
    return (bounds->low.x < bounds->high.x && bounds->low.y < bounds->high.y) ||
           error_set(error,
                     "the region is empty; left must be less than right, and bottom less than top");
}

static bool check_probe_name(const char *name, KeyId *key, Error *error)
{
    bool good = strlen(name) <= LONGEST_PROBE_NAME;
    for (const char *at = name; good && *at;) {
        const bool first = at == name;
        const wint_t letter = (wint_t)text_next(&at);
        good = first ? iswalpha(letter) != 0 : iswalnum(letter) || letter == '_';
    }
    *key = KEY_NAME;
    return good || error_set(error,
                             "'%.60s' cannot start a column's name; use a letter, then letters, "
                             "digits and _, in at most %d bytes",
                             name, LONGEST_PROBE_NAME);
}

static Range radii_of(const Source *source)
{
    return range_or(source->recipe.radius, schema_key(SECTION_BALL, KEY_RADIUS)->preset);
}

/* The part of the mouth where its smallest ball is clear of the box. It may be empty. */
static Bounds free_mouth_of(const Rules *rules, const Source *source)
{
    const Bounds mouth = source_bounds(source, rules->size);
    if (!rules_has_floor(rules))
        return mouth;
    const double radius = radii_of(source).low * (1 - 1e-9);
    const Vec2 margin = {rules_wraps(rules) ? 0 : radius, radius};
    return bounds_intersect(mouth, (Bounds){margin, vec2_sub(rules->size, margin)});
}

static bool check_source(const Rules *rules, const Source *source, KeyId *key, Error *error)
{
    *key = KEY_RATE;
    if (!check_frequency(rules, "rate", source->rate, error))
        return false;
    *key = KEY_SPIN;
    const Range spin = range_or(source->recipe.spin, 0);
    if (!fields_check_spin(
            (Spin){.rate = greater(-spin.low, spin.high), .inertia = source->recipe.inertia.low},
            error))
        return false;
    if (rules->boundary == BOUNDARY_OPEN)
        return true;
    const Vec2 size = rules->size;
    *key = KEY_RADIUS;
    if (2 * radii_of(source).high > lesser(size.x, size.y))
        return error_set(error, "its balls would be wider than the %g x %g box", size.x, size.y);
    const Bounds mouth = source_bounds(source, rules->size);
    *key = mouth.low.x < 0 || mouth.high.x > size.x ? KEY_X : KEY_Y;
    if (*key == KEY_X || mouth.low.y < 0 || mouth.high.y > size.y)
        return error_set(error, "it reaches outside the %g x %g box", size.x, size.y);
    const Bounds clear = free_mouth_of(rules, source);
    *key = clear.low.x > clear.high.x ? KEY_X : KEY_Y;
    return (clear.low.x <= clear.high.x && clear.low.y <= clear.high.y) ||
           error_set(error,
                     "its balls would start inside a side of the box; move it at least their "
                     "radius, %g, from there",
                     radii_of(source).low);
}

static bool check_event(const WorldEvent *event, KeyId *key, Error *error)
{
    const bool bursts = event->burst.a != NO_BALL;
    if (event_waits(event) && !*event->trigger.text)
        return error_set(error, "it needs the key time, or the key when with a condition");
    if (bursts != (event->energy != UNSET)) {
        *key = bursts ? KEY_BURST : KEY_ENERGY;
        return error_set(
            error,
            "a burst needs both its balls and its energy, such as burst = 1 2 and energy = 50");
    }
    return bursts || event->set.text || event->removed.kind != THING_NONE ||
           error_set(error, "it does nothing; give it set, remove or burst");
}

static bool check_by_kind(const Rules *rules, const Part *part, KeyId *key, Error *error)
{
    switch (part->kind) {
    case THING_SOURCE:
        return check_source(rules, &part->source, key, error);
    case THING_POCKET:
        return check_region(part, key, error);
    case THING_PROBE:
        return check_region(part, key, error) && check_probe_name(part->tag.name, key, error);
    case THING_EVENT:
        return check_event(&part->event, key, error);
    case THING_LINK:
        return links_check_alone(rules, &part->link, key, error);
    default:
        return check_obstacle(rules, part, key, error);
    }
}

static bool blame_part(const Part *part, KeyId key, Culprit *culprit, Error *error)
{
    *culprit = (Culprit){section_of_thing(part->kind), part->tag.id, key};
    return error_prefix(error, "%s", schema_name((Thing){part->kind, part->tag.id}).text);
}

bool check_part(const Rules *rules, const Part *part, Culprit *culprit, Error *error)
{
    KeyId key = KEY_NONE;
    return check_by_kind(rules, part, &key, error) || blame_part(part, key, culprit, error);
}

static double deepest(const World *world, Side side)
{
    const BoxSide *own = &world->apparatus.sides[side];
    return own->described ? drive_deepest(&own->drive) : 0;
}

static bool check_free_side(const World *world, Side side, KeyId *key, Error *error)
{
    const BoxSide *own = &world->apparatus.sides[side];
    const BoxSide *opposite = &world->apparatus.sides[side ^ 1];
    *key = KEY_PUSH;
    if (!drive_is_free(&own->drive))
        return (own->drive.push == 0 && own->drive.velocity == 0) ||
               error_set(error, "push and inward_speed are for a free piston; give the %s a mass",
                         side_names[side]);
    *key = KEY_MASS;
    if (own->temperature != UNSET)
        return error_set(error, "a side with a mass cannot have a temperature; heat another side");
    return !opposite->described ||
           !(drive_is_free(&opposite->drive) || opposite->drive.amplitude > 0 ||
             opposite->drive.to != UNSET) ||
           error_set(error, "%s has a mass, so %s, which stops it, must stand still",
                     side_names[side], side_names[side ^ 1]);
}

static bool check_side(const World *world, Side side, KeyId *key, Error *error)
{
    const Rules *rules = &world->rules;
    const Drive *drive = &world->apparatus.sides[side].drive;
    if (rules_has_floor(rules) && !rules_has_side(rules, side))
        return error_set(error,
                         "[%s] needs boundary = walls; a channel has only a floor and a ceiling",
                         side_names[side]);
    if (!rules_has_floor(rules))
        return error_set(error, "[%s] needs boundary = walls; this world is %s, and has no sides",
                         side_names[side], boundary_names[rules->boundary]);
    if (!check_free_side(world, side, key, error))
        return false;
    *key = KEY_FREQUENCY;
    if (drive->amplitude > 0 && !check_frequency(rules, "frequency", drive->frequency, error))
        return false;
    const Side opposite = side ^ 1;
    const double size = side_is_upright(side) ? rules->size.x : rules->size.y;
    const double own = deepest(world, side);
    const double other = deepest(world, opposite);
    *key = drive->amplitude > 0 ? KEY_AMPLITUDE : own > drive->at ? KEY_TO : KEY_AT;
    /* The one that comes farther is blamed. */
    return own + other < size || own < other ||
           error_set(error,
                     "%s and %s would meet or cross: they come %g and %g into a box %g across",
                     side_names[side], side_names[opposite], own, other, size);
}

static uint32_t count_attractors(const World *world)
{
    const PartList *pegs = &world->apparatus.lists[THING_PEG];
    uint32_t count = 0;
    for (uint32_t i = 0; i < pegs->count; i++)
        count += pegs->parts[i].obstacle.attraction != 0;
    return count;
}

bool check_box(const World *world, Culprit *culprit, Error *error)
{
    *culprit = (Culprit){SECTION_WORLD, 0, KEY_SOLVER};
    if (!format_check_mirror(world, NULL, error))
        return false;
    const char *unfollowed = world_has_links(world)        ? "links"
                             : world_has_drag(world)       ? "drag"
                             : count_attractors(world) > 0 ? "attraction"
                                                           : NULL;
    if (world->rules.solver == SOLVER_EXACT && unfollowed)
        return error_set(error, "the exact solver cannot follow %s; use auto or contact",
                         unfollowed);
    if (count_attractors(world) > MOST_ATTRACTORS)
        return error_set(error, "at most %d pegs can have an attraction", MOST_ATTRACTORS);
    for (Side side = SIDE_LEFT; side < SIDE_NONE; side++) {
        *culprit = (Culprit){section_of_side(side), 0, KEY_NONE};
        if (world->apparatus.sides[side].described &&
            !check_side(world, side, &culprit->key, error))
            return false;
    }
    return true;
}

static bool check_probe_is_alone(const PartList *probes, uint32_t index, Error *error)
{
    const Tag *tag = &probes->parts[index].tag;
    const NumberText own = schema_name((Thing){THING_PROBE, tag->id});
    const char *name = *tag->name ? tag->name : own.text;
    for (uint32_t i = 0; i < index; i++) {
        const Tag *earlier = &probes->parts[i].tag;
        const NumberText other = schema_name((Thing){THING_PROBE, earlier->id});
        if (strcasecmp(name, *earlier->name ? earlier->name : other.text) == 0)
            return error_set(error, "%s is called '%s' too, so their columns would be alike",
                             other.text, name);
    }
    return true;
}

bool check_apparatus(const World *world, Culprit *culprit, Error *error)
{
    size_t pieces = 0;
    for (ThingKind kind = THING_WALL; kind < THING_BALL; kind++) {
        const PartList *list = &world->apparatus.lists[kind];
        const Section *section = &schema[section_of_thing(kind)];
        for (uint32_t i = 0; i < list->count; i++) {
            const Part *part = &list->parts[i];
            if (!check_part(&world->rules, part, culprit, error))
                return false;
            pieces += thing_is_obstacle(kind) ? piece_count_of(part) : 0;
            if (i == section->most)
                error_set(error, "there can be at most %zu %ss", section->most, section->name);
            else if (pieces > MOST_PIECES)
                error_set(error,
                          "there can be at most %d pegs, arcs and straight pieces of wall in all",
                          MOST_PIECES);
            else if (kind != THING_PROBE || check_probe_is_alone(list, i, error))
                continue;
            return blame_part(part, kind == THING_PROBE ? KEY_NAME : KEY_NONE, culprit, error);
        }
    }
    return check_box(world, culprit, error);
}

/* Tries its smallest ball on a lattice over the mouth. */
static bool has_room(const World *world, const Source *source)
{
    const Bounds mouth = free_mouth_of(&world->rules, source);
    const Vec2 pitch = vec2_scale(vec2_sub(mouth.high, mouth.low), 1.0 / SOURCE_SAMPLES);
    Ball ball = {.radius = radii_of(source).low * (1 - 1e-9)};
    for (int row = 0; row <= (pitch.y > 0 ? SOURCE_SAMPLES : 0); row++) {
        for (int column = 0; column <= (pitch.x > 0 ? SOURCE_SAMPLES : 0); column++) {
            ball.position = vec2_add(mouth.low, (Vec2){column * pitch.x, row * pitch.y});
            if (fixtures_deepest(world, &ball).gap >= 0)
                return true;
        }
    }
    return false;
}

bool check_sources(const World *world, Culprit *culprit, Error *error)
{
    const PartList *sources = &world->apparatus.lists[THING_SOURCE];
    for (uint32_t i = 0; world->apparatus.grid.count > 0 && i < sources->count; i++) {
        if (!has_room(world, &sources->parts[i].source)) {
            error_set(error, "its balls would start inside a wall, a peg or an arc; move it clear");
            return blame_part(&sources->parts[i], KEY_NONE, culprit, error);
        }
    }
    return true;
}

bool check_link_ends(const World *world, Culprit *culprit, Error *error)
{
    const PartList *links = &world->apparatus.lists[THING_LINK];
    KeyId key;
    for (uint32_t i = 0; i < links->count; i++)
        if (!links_check_ends(world, &links->parts[i].link, &key, error))
            return blame_part(&links->parts[i], key, culprit, error);
    return true;
}

bool check_link_lengths(const World *world, Culprit *culprit, Error *error)
{
    const PartList *links = &world->apparatus.lists[THING_LINK];
    KeyId key;
    for (uint32_t i = 0; i < links->count; i++)
        if (!links_check_alone(&world->rules, &links->parts[i].link, &key, error) ||
            !links_check_fit(world, &links->parts[i].link, &key, error))
            return blame_part(&links->parts[i], key, culprit, error);
    return true;
}

bool check_springs(const World *world, Culprit *culprit, Error *error)
{
    uint32_t id;
    if (engine_can_follow_springs(world, &id))
        return true;
    error_set(error, "it is too stiff for the mass of its balls to be followed; use a rod, a "
                     "softer spring, heavier balls, or a smaller timescale");
    return blame_part(apparatus_find(&world->apparatus, (Thing){THING_LINK, id}), KEY_STIFFNESS,
                      culprit, error);
}
