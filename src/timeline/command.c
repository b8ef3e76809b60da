#include "timeline/command.h"

#include "physics/collide/fixtures.h"
#include "physics/collide/link_fit.h"
#include "physics/collide/separate.h"
#include "physics/model/totals.h"
#include "scene/events.h"
#include "scene/fields.h"
#include "scene/links.h"
#include "scene/parts.h"
#include "timeline/trigger.h"

#include <string.h>

enum { ROOM_ROUNDS = 16 }; /* of pushing balls apart and pulling links to length, in turn */

Command command_for_ball(const World *world, uint32_t index)
{
    return (Command){.kind = COMMAND_PUT, .record = world_get(world, index)};
}

Command command_for_side(const World *world, Side side)
{
    return (Command){
        .kind = COMMAND_SIDE, .side = side, .box_side = parts_side_at(world, side, world->time)};
}

Thing command_subject(const Command *command)
{
    switch (command->kind) {
    case COMMAND_PUT:
        return (Thing){THING_BALL, command->record.tag.id};
    case COMMAND_REMOVE:
        return (Thing){THING_BALL, command->removed};
    case COMMAND_PUT_PART:
        return (Thing){command->part.kind, command->part.tag.id};
    case COMMAND_REMOVE_PART:
        return command->removed_part;
    default:
        return (Thing){THING_NONE, 0};
    }
}

/* Whether the command may leave balls in each other or in a wall. */
static bool needs_room(const Command *command, const World *world)
{
    if (command->kind == COMMAND_RULES)
        return !rules_same_box(&world->rules, &command->rules);
    if (command->kind != COMMAND_PUT)
        return command->kind == COMMAND_PUT_PART && command->part.kind == THING_LINK &&
               command->part.link.angle != UNSET;
    const uint32_t index = world_find(world, command->record.tag.id);
    if (index != NO_INDEX && world->balls[index].radius >= command->record.ball.radius &&
        vec2_equal(world->balls[index].position, command->record.ball.position))
        return false;
    return !separate_is_clear(world, &command->record.ball, index);
}

/* How far the deepest ball is in a side or an obstacle, over its radius. */
static double intrusion(const World *world)
{
    double deepest = 0;
    for (const Ball *ball = world->balls; ball < world->balls + world->count; ball++) {
        double gap = fixtures_deepest(world, ball).gap;
        for (Side side = SIDE_LEFT; world->apparatus.has_sides && side < SIDE_NONE; side++)
            if (rules_has_side(&world->rules, side))
                gap = lesser(gap, side_gap(&world->rules, ball, side));
        deepest = greater(deepest, -gap / ball->radius);
    }
    return deepest;
}

/* No key gives the angle, so a ball that is there keeps its own. */
static void put_ball(BallRecord record, World *world)
{
    const uint32_t index = world->spins && record.tag.id <= world->last_id
                               ? world_find(world, record.tag.id)
                               : NO_INDEX;
    if (index != NO_INDEX)
        record.spin.angle = world->spins[index].angle;
    world_put(world, &record);
}

static void put_part(Part part, World *world)
{
    if (part.kind == THING_EVENT)
        part.event.time = greater(part.event.time, world->time);
    if (part.kind == THING_SOURCE)
        source_plan_from(&part.source, world->time);
    if (part.kind == THING_LINK)
        links_hang(world, &part.link);
    Part *old = apparatus_find(&world->apparatus, (Thing){part.kind, part.tag.id});
    part.tally = old ? old->tally : (Tally){0};
    if (old)
        *old = part;
    else
        apparatus_add(&world->apparatus, &part);
    if (part.kind == THING_LINK)
        links_measure(world);
    apparatus_schedule(&world->apparatus);
}

/* A side that waits goes on waiting, unless it is to move in another way. */
static void put_side(Side side, const BoxSide *wanted, World *world)
{
    const BoxSide old = parts_side_at(world, side, world->time);
    BoxSide *own = apparatus_describe(&world->apparatus, side);
    own->surface = wanted->surface;
    own->temperature = wanted->temperature;
    own->slide = wanted->slide;
    if (!drive_same_motion(&old.drive, &wanted->drive)) {
        own->drive = wanted->drive;
        own->drive.since = world->time;
        own->drive.waiting = false;
        own->effort = (Effort){0};
    }
    apparatus_schedule(&world->apparatus);
    world_place_sides(world, world->time);
}

static void put_rules(const Rules *rules, World *world)
{
    const Rules old = world->rules;
    world->rules = *rules;
    memcpy(world->rules.insets, old.insets, sizeof old.insets);
}

static void change_world(const Command *command, World *world)
{
    const uint32_t held = world_find(world, world->mouse_joint.ball);
    switch (command->kind) {
    case COMMAND_RULES:
        put_rules(&command->rules, world);
        break;
    case COMMAND_PUT:
        put_ball(command->record, world);
        break;
    case COMMAND_REMOVE:
        if (world_find(world, command->removed) != NO_INDEX)
            world_vacate(world, world_find(world, command->removed));
        events_forget(&world->apparatus, (Thing){THING_BALL, command->removed});
        break;
    case COMMAND_MOUSE_JOINT:
        world->mouse_joint = command->mouse_joint;
        break;
    case COMMAND_THROW:
        if (held != NO_INDEX)
            world->balls[held].velocity = command->velocity;
        world->mouse_joint.ball = NO_BALL;
        break;
    case COMMAND_PUT_PART:
        put_part(command->part, world);
        break;
    case COMMAND_REMOVE_PART:
        apparatus_remove(&world->apparatus, command->removed_part);
        events_forget(&world->apparatus, command->removed_part);
        break;
    case COMMAND_SIDE:
        put_side(command->side, &command->box_side, world);
        break;
    }
}

static bool changes_obstacles(const Command *command)
{
    return (command->kind == COMMAND_PUT_PART && thing_is_obstacle(command->part.kind)) ||
           (command->kind == COMMAND_REMOVE_PART && thing_is_obstacle(command->removed_part.kind));
}

/* Whether the ends of a link may then be at another distance than it allows. */
static bool strains_links(const Command *command, const World *world)
{
    if (command->kind == COMMAND_PUT_PART)
        return command->part.kind == THING_LINK;
    const uint32_t index = command->kind == COMMAND_PUT && world_has_links(world)
                               ? world_find(world, command->record.tag.id)
                               : NO_INDEX;
    return index != NO_INDEX &&
           !vec2_equal(world->balls[index].position, command->record.ball.position);
}

/* Makes the change, and returns whether balls must be moved clear. Those that rest on a side or an
 * obstacle are a little in it already, which is no reason. */
static bool change_and_see(const Command *command, World *world)
{
    const bool fixtures = changes_obstacles(command) || command->kind == COMMAND_SIDE;
    const double before = fixtures ? intrusion(world) : 0;
    const bool strains = strains_links(command, world);
    bool crowded = needs_room(command, world);
    change_world(command, world);
    if (strains)
        crowded |= command->kind == COMMAND_PUT ? link_fit_all(world, command->record.tag.id)
                                                : link_fit_after_change(world, &command->part.link);
    if (changes_obstacles(command))
        apparatus_prepare(&world->apparatus);
    return crowded || (fixtures && intrusion(world) > before + 1e-9);
}

static bool make_room(World *world)
{
    bool clear = separate_balls(world).succeeded;
    for (int round = 0; clear && round < ROOM_ROUNDS && link_fit_all(world, NO_BALL); round++)
        clear = separate_balls(world).succeeded;
    return clear;
}

static bool check_links_fit(const World *trial, Error *error)
{
    const PartList *links = &trial->apparatus.lists[THING_LINK];
    for (uint32_t i = 0; i < links->count; i++)
        if (!links_fits(trial, &links->parts[i].link))
            return error_set(error,
                             "link%u would not fit: its ends cannot be brought to its length",
                             (unsigned)links->parts[i].tag.id);
    return true;
}

static bool check_room(World *trial, Error *error)
{
    KeyId culprit;
    for (uint32_t i = 0; i < trial->count; i++)
        if (!fields_check_ball(&trial->rules, &trial->balls[i], trial->tags[i].id, &culprit, error))
            return false;
    return make_room(trial) ? check_links_fit(trial, error)
                            : error_set(error, "there would be no room for the balls");
}

static bool check(const Command *command, const World *world, bool later, Error *error)
{
    if (command->kind == COMMAND_REMOVE || command->kind == COMMAND_MOUSE_JOINT ||
        command->kind == COMMAND_THROW)
        return true;
    Culprit culprit;
    if (command->kind == COMMAND_PUT_PART &&
        !check_part(&world->rules, &command->part, &culprit, error))
        return false;
    if (command->kind == COMMAND_PUT_PART && command->part.kind == THING_LINK &&
        !links_check_ends(world, &command->part.link, &culprit.key, error))
        return false;
    Part prepared = command->part;
    if (command->kind == COMMAND_PUT_PART && prepared.kind == THING_EVENT &&
        !trigger_prepare(&prepared, world, error))
        return false;
    World trial = world_copy(world);
    events_forget_lost_balls(&trial);
    const bool crowded = change_and_see(command, &trial);
    if (command->kind == COMMAND_REMOVE_PART)
        events_forget_lost_balls(&trial);
    const BallRecord *put = &command->record;
    const bool good =
        fields_check_rules(&trial.rules, trial.count, &culprit.key, error) &&
        (trial.count <= MOST_BALLS ||
         error_set(error, "there can be at most %d balls", MOST_BALLS)) &&
        (command->kind != COMMAND_PUT ||
         (fields_check_spin(put->spin, error) &&
          fields_check_ball(&trial.rules, &put->ball, put->tag.id, &culprit.key, error))) &&
        check_apparatus(&trial, &culprit, error) && check_sources(&trial, &culprit, error) &&
        check_springs(&trial, &culprit, error) && (!crowded || check_room(&trial, error)) &&
        (!later || events_check(&trial, &culprit, error));
    world_free(&trial);
    return good;
}

bool command_check(const Command *command, const World *world, Error *error)
{
    return check(command, world, true, error);
}

bool command_check_now(const Command *command, const World *world, Error *error)
{
    return check(command, world, false, error);
}

void command_apply(const Command *command, Engine *engine)
{
    World *world = engine_edit(engine);
    const Change extent = command_extent(command, world);
    const double before = totals_of(world).energy;
    const bool crowded = change_and_see(command, world);
    if (crowded)
        make_room(world);
    ledger_add(&world->ledger, totals_of(world).energy - before, world->time);
    /* Balls that are pushed aside are no longer where the solver has them. */
    engine_edited(engine, crowded && extent == CHANGE_BALLS ? CHANGE_STRUCTURE : extent);
    triggers_interrupt(engine);
}
