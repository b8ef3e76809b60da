#include "scene/events.h"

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

Thing events_target(const WorldEvent *event)
{
    const Override *set = event->set.parsed;
    return set ? (Thing){section_thing(set->kind), set->id} : event->removed;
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

/* Drops the events for `thing`, those for an event that is not there, and if `world` is given,
 * those for a ball that it cannot have. */
static void drop_orphans(Apparatus *apparatus, Thing thing, const World *world)
{
    const PartList *events = &apparatus->lists[THING_EVENT];
    const bool makes_balls = apparatus->lists[THING_SOURCE].count > 0;
    for (uint32_t before = UINT32_MAX; events->count < before;) {
        before = events->count;
        for (uint32_t i = before; i-- > 0;) {
            const Thing target = events_target(&events->parts[i].event);
            if (target.kind != THING_NONE &&
                (same_thing(target, thing) ||
                 (target.kind == THING_EVENT && !apparatus_find(apparatus, target)) ||
                 (world && target.kind == THING_BALL &&
                  !is_ball_possible(world, target.id, makes_balls))))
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
    for (Side side = SIDE_LEFT; side < SIDE_NONE; side++)
        if (world->apparatus.sides[side].described || set->kind == section_of_side(side))
            world->apparatus.sides[side] = parts_side_at(world, side, time);
    if (section_is_side(set->kind)) {
        parts_amend_side(&world->apparatus.sides[section_side(set->kind)], &set->setting);
        return check_box(world, &culprit, error);
    }
    record_set(&world->rules, &set->setting);
    return fields_check_rules(&world->rules, 0, &culprit.key, error) &&
           check_apparatus(world, &culprit, error);
}

static bool rehearse(Rehearsal *rehearsal, const Part *event, Error *error)
{
    World *world = &rehearsal->world;
    const Thing target = events_target(&event->event);
    apparatus_remove(&world->apparatus, (Thing){THING_EVENT, event->tag.id});
    if (target.kind != THING_NONE && !check_target(rehearsal, target, error))
        return false;
    if (event->event.set.parsed)
        return rehearse_set(world, event->event.set.parsed, event->event.time, error);
    if (target.kind != THING_BALL)
        apparatus_remove(&world->apparatus, target);
    rehearsal->removed[rehearsal->removed_count].thing = target;
    rehearsal->removed[rehearsal->removed_count++].by = event->tag.id;
    return true;
}

bool events_check(const World *world, Culprit *culprit, Error *error)
{
    if (world->apparatus.lists[THING_EVENT].count == 0)
        return true;
    Rehearsal rehearsal = {.world = *world,
                           .makes_balls = world->apparatus.lists[THING_SOURCE].count > 0};
    Apparatus *apparatus = &rehearsal.world.apparatus;
    apparatus_walk(apparatus, &(Walk){.kind = WALK_COPY});
    memset(rehearsal.world.rules.insets, 0, sizeof rehearsal.world.rules.insets);
    bool good = true;
    for (const Part *next; good && (next = events_next(apparatus));) {
        const Part event = *next;
        *culprit =
            (Culprit){SECTION_EVENT, event.tag.id, event.event.set.text ? KEY_SET : KEY_REMOVE};
        good = rehearse(&rehearsal, &event, error) ||
               error_prefix(error, "event%u, at time %g", (unsigned)event.tag.id, event.event.time);
    }
    apparatus_walk(apparatus, &(Walk){.kind = WALK_FREE});
    return good;
}
