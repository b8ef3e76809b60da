#include "scene/events.h"

#include "base/scalar.h"
#include "scene/fields.h"
#include "scene/override.h"
#include "scene/parts.h"
#include "scene/record.h"

#include <string.h>

typedef struct {
    World world; /* its apparatus is its own; its balls are borrowed, and never changed */
    bool makes_balls;
    struct {
        Thing thing;
        uint32_t by;
    } removed[MOST_EVENTS];
    size_t removed_count;
} Rehearsal;

static bool same_thing(Thing a, Thing b)
{
    return a.kind == b.kind && a.id == b.id;
}

/* What an event needs to be there. What it changes or removes comes first; the rest is THING_NONE.
 */
typedef struct {
    Thing things[2];
} Needs;

static Needs needs_of(const WorldEvent *event)
{
    const Override *set = event->set.parsed;
    if (event->burst.a != NO_BALL)
        return (Needs){{{THING_BALL, event->burst.a}, {THING_BALL, event->burst.b}}};
    if (!set)
        return (Needs){{event->removed}};
    Needs needs = {{{section_thing(set->kind), set->id}}};
    if (set->setting.key->id == KEY_A || set->setting.key->id == KEY_B)
        needs.things[1] = (Thing){THING_BALL, (BallId)set->setting.value.range.low};
    return needs;
}

bool events_is_void(const WorldEvent *event, const World *world)
{
    const Needs needs = needs_of(event);
    for (const Thing *thing = needs.things; thing < needs.things + COUNT_OF(needs.things); thing++)
        if (thing->kind == THING_BALL
                ? thing->id <= world->last_id && world_find(world, thing->id) == NO_INDEX
                : thing->kind != THING_NONE && !apparatus_find(&world->apparatus, *thing))
            return true;
    return false;
}

const Part *events_next(const Apparatus *apparatus)
{
    const PartList *events = &apparatus->lists[THING_EVENT];
    const Part *next = NULL;
    for (uint32_t i = 0; i < events->count; i++)
        if (!next || events->parts[i].event.time < next->event.time)
            next = &events->parts[i];
    return next;
}

static bool is_ball_possible(const World *world, BallId id, bool makes_balls)
{
    return id > world->last_id ? makes_balls : world_find(world, id) != NO_INDEX;
}

static bool is_missing(const Apparatus *apparatus, Thing needed, const World *world)
{
    if (needed.kind == THING_EVENT || needed.kind == THING_LINK)
        return !apparatus_find(apparatus, needed);
    return world && needed.kind == THING_BALL &&
           !is_ball_possible(world, needed.id, apparatus->lists[THING_SOURCE].count > 0);
}

/* Drops the events for `thing`, those for an event or a link that is not there, and if `world` is
 * given, those for a ball that it cannot have. */
static void drop_orphans(Apparatus *apparatus, Thing thing, const World *world)
{
    const PartList *events = &apparatus->lists[THING_EVENT];
    for (uint32_t before = UINT32_MAX; events->count < before;) {
        before = events->count;
        for (uint32_t i = before; i-- > 0;) {
            const Needs needs = needs_of(&events->parts[i].event);
            bool orphaned = false;
            for (size_t j = 0; j < COUNT_OF(needs.things) && needs.things[j].kind != THING_NONE;
                 j++)
                orphaned |= same_thing(needs.things[j], thing) ||
                            is_missing(apparatus, needs.things[j], world);
            if (orphaned)
                apparatus_remove(apparatus, (Thing){THING_EVENT, events->parts[i].tag.id});
        }
    }
    apparatus_schedule(apparatus);
}

void events_forget(Apparatus *apparatus, Thing thing)
{
    drop_orphans(apparatus, thing, NULL);
}

void events_forget_lost_balls(World *world)
{
    drop_orphans(&world->apparatus, (Thing){THING_NONE, 0}, world);
}

static bool check_target(const Rehearsal *rehearsal, Thing target, Error *error)
{
    for (size_t i = 0; i < rehearsal->removed_count; i++)
        if (same_thing(rehearsal->removed[i].thing, target))
            return error_set(error, "%s is gone by then; event%u removes it",
                             schema_name(target).text, (unsigned)rehearsal->removed[i].by);
    const World *world = &rehearsal->world;
    const bool there = target.kind == THING_BALL
                           ? is_ball_possible(world, target.id, rehearsal->makes_balls)
                           : apparatus_find(&world->apparatus, target) != NULL;
    return there || error_set(error, "there is no %s%s", schema_name(target).text,
                              target.kind == THING_EVENT ? " still to come" : "");
}

/* On a speck in the middle of the box, so that only the new value can be at fault. */
static bool rehearse_on_ball(const World *world, const Override *set, Error *error)
{
    const Range range = set->setting.value.range;
    const KeyId id = set->setting.key->id;
    for (int end = 0; end < 2 && (id == KEY_X || id == KEY_Y || id == KEY_RADIUS); end++) {
        BallRecord record = fields_new_ball(world, 0);
        record.ball.radius = SMALLEST_MAGNITUDE;
        const Setting setting = setting_of(set->setting.key, end ? range.high : range.low);
        record_set(&record, &setting);
        KeyId key;
        if (!fields_check_ball(&world->rules, &record.ball, set->id, &key, error))
            return false;
    }
    return true;
}

static bool may_block_a_source(const Override *set)
{
    const KeyId key = set->setting.key->id;
    if (set->kind == SECTION_SOURCE)
        return key == KEY_X || key == KEY_Y || key == KEY_RADIUS;
    return thing_is_obstacle(section_thing(set->kind)) && key != KEY_NAME && key != KEY_COLOR &&
           key != KEY_RESTITUTION && key != KEY_FRICTION;
}

static bool rehearse_on_part(World *world, const Override *set, double time, Error *error)
{
    Culprit culprit;
    Part *part = apparatus_find(&world->apparatus, (Thing){section_thing(set->kind), set->id});
    parts_amend(part, &set->setting, time);
    if (!may_block_a_source(set))
        return check_part(&world->rules, part, &culprit, error);
    if (!check_apparatus(world, &culprit, error))
        return false;
    if (world->apparatus.lists[THING_SOURCE].count == 0)
        return true;
    apparatus_prepare(&world->apparatus);
    return check_sources(world, &culprit, error);
}

static bool rehearse_set(World *world, const Override *set, double time, Error *error)
{
    Culprit culprit;
    if (set->kind == SECTION_BALL)
        return rehearse_on_ball(world, set, error);
    if (section_is_part(set->kind))
        return rehearse_on_part(world, set, time, error);
    for (Side side = SIDE_LEFT; side < SIDE_NONE; side++) {
        BoxSide *own = &world->apparatus.sides[side];
        /* Only the run can tell where a free piston will be, so it is left where it was. */
        if (own->described || set->kind == section_of_side(side))
            *own = parts_side_at(world, side, drive_is_free(&own->drive) ? own->drive.since : time);
    }
    if (section_is_side(set->kind)) {
        parts_amend_side(&world->apparatus.sides[section_side(set->kind)], &set->setting);
        return check_box(world, &culprit, error);
    }
    record_set(&world->rules, &set->setting);
    return fields_check_rules(&world->rules, 0, &culprit.key, error) &&
           check_apparatus(world, &culprit, error);
}

static bool rehearse(Rehearsal *rehearsal, const Part *event, double time, Error *error)
{
    World *world = &rehearsal->world;
    const Needs needs = needs_of(&event->event);
    apparatus_remove(&world->apparatus, (Thing){THING_EVENT, event->tag.id});
    for (size_t i = 0; i < COUNT_OF(needs.things) && needs.things[i].kind != THING_NONE; i++)
        if (!check_target(rehearsal, needs.things[i], error))
            return false;
    if (event->event.set.parsed)
        return rehearse_set(world, event->event.set.parsed, time, error);
    const Thing target = event->event.removed;
    if (target.kind == THING_NONE)
        return true;
    if (target.kind == THING_BALL)
        apparatus_drop_links(&world->apparatus, target.id);
    else
        apparatus_remove(&world->apparatus, target);
    rehearsal->removed[rehearsal->removed_count].thing = target;
    rehearsal->removed[rehearsal->removed_count++].by = event->tag.id;
    return true;
}

static KeyId deed_of(const WorldEvent *event)
{
    return event->set.text ? KEY_SET : event->burst.a != NO_BALL ? KEY_BURST : KEY_REMOVE;
}

static void start_rehearsal(Rehearsal *rehearsal, const World *world)
{
    rehearsal->world = *world;
    rehearsal->makes_balls = world->apparatus.lists[THING_SOURCE].count > 0;
    rehearsal->removed_count = 0;
    apparatus_walk(&rehearsal->world.apparatus, &(Walk){.kind = WALK_COPY});
    memset(rehearsal->world.rules.insets, 0, sizeof rehearsal->world.rules.insets);
}

static bool could_act_now(const World *world, const Part *event)
{
    Rehearsal rehearsal;
    Error ignored;
    start_rehearsal(&rehearsal, world);
    const bool good = rehearse(&rehearsal, event, world->time, &ignored);
    apparatus_walk(&rehearsal.world.apparatus, &(Walk){.kind = WALK_FREE});
    return good;
}

/* One that waits for a condition must be possible either now or after all the others. */
bool events_check(const World *world, Culprit *culprit, Error *error)
{
    if (world->apparatus.lists[THING_EVENT].count == 0)
        return true;
    Rehearsal rehearsal;
    start_rehearsal(&rehearsal, world);
    Apparatus *apparatus = &rehearsal.world.apparatus;
    bool good = true;
    double time = world->time;
    for (const Part *next; good && (next = events_next(apparatus));) {
        const Part event = *next;
        const unsigned id = event.tag.id;
        *culprit = (Culprit){SECTION_EVENT, id, deed_of(&event.event)};
        if (!event_waits(&event.event))
            good = rehearse(&rehearsal, &event, time = event.event.time, error) ||
                   error_prefix(error, "event%u, at time %g", id, time);
        else if (could_act_now(world, &event))
            apparatus_remove(apparatus, (Thing){THING_EVENT, id});
        else
            good = rehearse(&rehearsal, &event, time, error) || error_prefix(error, "event%u", id);
    }
    apparatus_walk(apparatus, &(Walk){.kind = WALK_FREE});
    return good;
}
