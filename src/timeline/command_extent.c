/* How much of a world a command would change. */
#include "timeline/command.h"

#include "scene/parts.h"
#include "scene/record.h"

static bool same_surface(Surface a, Surface b)
{
    return a.restitution == b.restitution && a.friction == b.friction;
}

static bool same_drag(Drag a, Drag b)
{
    return a.linear == b.linear && a.quadratic == b.quadratic;
}

static bool same_shape(const Obstacle *a, const Obstacle *b)
{
    return a->thickness == b->thickness && a->line.points == b->line.points &&
           a->line.count == b->line.count && vec2_equal(a->centre, b->centre) &&
           a->radius == b->radius && a->from == b->from && a->to == b->to && a->rows == b->rows &&
           a->columns == b->columns && a->spacing == b->spacing && a->attraction == b->attraction;
}

bool command_moves_ball(const Command *command, const World *world)
{
    const uint32_t index =
        command->kind == COMMAND_PUT ? world_find(world, command->record.tag.id) : NO_INDEX;
    return index != NO_INDEX &&
           !(vec2_equal(world->balls[index].position, command->record.ball.position) &&
             vec2_equal(world->balls[index].velocity, command->record.ball.velocity) &&
             world_spin(world, index).rate == command->record.spin.rate);
}

static Change extent_of_put(const Command *command, const World *world)
{
    const uint32_t index = world_find(world, command->record.tag.id);
    if (index == NO_INDEX)
        return CHANGE_BALLS;
    const Ball *old = &world->balls[index];
    if (old->radius != command->record.ball.radius || old->mass != command->record.ball.mass ||
        !same_drag(world_get(world, index).drag, command->record.drag))
        return CHANGE_STRUCTURE;
    const bool resurfaced = !same_surface(world_surface(world, index), command->record.surface);
    if (command_moves_ball(command, world) ||
        world_spin(world, index).inertia != command->record.spin.inertia)
        return resurfaced ? CHANGE_STRUCTURE : CHANGE_MOTION;
    return resurfaced ? CHANGE_MATERIAL : CHANGE_LABEL;
}

bool command_changes_surface(const Command *command, const World *world)
{
    if (command->kind == COMMAND_SIDE) {
        const BoxSide old = parts_side_at(world, command->side, world->time);
        return drive_same_motion(&old.drive, &command->box_side.drive) &&
               old.temperature == command->box_side.temperature &&
               old.slide == command->box_side.slide &&
               !same_surface(old.surface, command->box_side.surface);
    }
    if (command->kind == COMMAND_PUT_PART && thing_is_obstacle(command->part.kind)) {
        const Part *old =
            apparatus_find(&world->apparatus, (Thing){command->part.kind, command->part.tag.id});
        return old && same_shape(&old->obstacle, &command->part.obstacle) &&
               !same_surface(old->obstacle.surface, command->part.obstacle.surface);
    }
    return command->kind == COMMAND_PUT && extent_of_put(command, world) == CHANGE_MATERIAL;
}

/* The solvers know nothing of sources, probes and events, but that the world has apparatus. */
static Change extent_of_part(ThingKind kind, const World *world)
{
    return thing_is_obstacle(kind) || kind == THING_POCKET || kind == THING_LINK ||
                   !world->apparatus.used
               ? CHANGE_STRUCTURE
               : CHANGE_LABEL;
}

static bool same_but_for_timescale(const Rules one, const Rules other)
{
    const Section *section = &schema[SECTION_WORLD];
    for (const Key *key = section->keys; key < section->keys + section->key_count; key++)
        if (key->id != KEY_TIMESCALE && record_differs(key, &one, &other))
            return false;
    return true;
}

Change command_extent(const Command *command, const World *world)
{
    const Rules *old = &world->rules;
    switch (command->kind) {
    case COMMAND_RULES:
        if (!rules_same_box(old, &command->rules) || old->solver != command->rules.solver ||
            old->stick != command->rules.stick || !same_drag(old->drag, command->rules.drag))
            return CHANGE_STRUCTURE;
        if (same_but_for_timescale(*old, command->rules))
            return CHANGE_LABEL;
        return vec2_equal(rules_gravity(old), rules_gravity(&command->rules)) &&
                       old->deceleration == command->rules.deceleration
                   ? CHANGE_MATERIAL
                   : CHANGE_MOTION;
    case COMMAND_PUT:
        return extent_of_put(command, world);
    case COMMAND_REMOVE:
        return CHANGE_BALLS;
    case COMMAND_PUT_PART:
        return extent_of_part(command->part.kind, world);
    case COMMAND_REMOVE_PART:
        return extent_of_part(command->removed_part.kind, world);
    case COMMAND_SIDE:
        return world->apparatus.has_sides ? CHANGE_MOTION : CHANGE_STRUCTURE;
    case COMMAND_MOUSE_JOINT:
        return command->mouse_joint.ball == world->mouse_joint.ball &&
                       command->mouse_joint.lag == world->mouse_joint.lag
                   ? CHANGE_TARGET
                   : CHANGE_MOTION;
    default:
        return CHANGE_MOTION;
    }
}
