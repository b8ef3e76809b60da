#include "timeline/command.h"

#include "physics/collide/separate.h"
#include "physics/model/totals.h"
#include "scene/fields.h"

static bool same_box(const Rules *a, const Rules *b)
{
    return a->boundary == b->boundary && a->size.x == b->size.x && a->size.y == b->size.y;
}

static bool same_vector(Vec2 a, Vec2 b)
{
    return a.x == b.x && a.y == b.y;
}

bool command_moves_ball(const Command *command, const World *world)
{
    const uint32_t index =
        command->kind == COMMAND_PUT ? world_find(world, command->tag.id) : NO_INDEX;
    return index != NO_INDEX &&
           !(same_vector(world->balls[index].position, command->ball.position) &&
             same_vector(world->balls[index].velocity, command->ball.velocity));
}

static Change extent_of_put(const Command *command, const World *world)
{
    const uint32_t index = world_find(world, command->tag.id);
    if (index == NO_INDEX)
        return CHANGE_BALLS;
    const Ball *old = &world->balls[index];
    if (old->radius != command->ball.radius || old->mass != command->ball.mass)
        return CHANGE_STRUCTURE;
    return command_moves_ball(command, world) ? CHANGE_MOTION : CHANGE_LABEL;
}

static Change extent_of(const Command *command, const World *world)
{
    const Rules *old = &world->rules;
    switch (command->kind) {
    case COMMAND_RULES:
        if (!same_box(old, &command->rules) || old->solver != command->rules.solver ||
            old->timescale != command->rules.timescale)
            return CHANGE_STRUCTURE;
        return old->gravity == command->rules.gravity ? CHANGE_MATERIAL : CHANGE_MOTION;
    case COMMAND_PUT:
        return extent_of_put(command, world);
    case COMMAND_REMOVE:
        return CHANGE_BALLS;
    case COMMAND_GRIP:
        return command->grip.ball == world->grip.ball && command->grip.lag == world->grip.lag
                   ? CHANGE_TARGET
                   : CHANGE_MOTION;
    default:
        return CHANGE_MOTION;
    }
}

/* Whether the command may leave balls in each other or in a wall. */
static bool needs_room(const Command *command, const World *world)
{
    if (command->kind == COMMAND_RULES)
        return !same_box(&world->rules, &command->rules);
    if (command->kind != COMMAND_PUT)
        return false;
    const uint32_t index = world_find(world, command->tag.id);
    if (index != NO_INDEX && world->balls[index].radius >= command->ball.radius &&
        same_vector(world->balls[index].position, command->ball.position))
        return false;
    return !separate_is_clear(world, &command->ball, index);
}

static void change_world(const Command *command, World *world)
{
    const uint32_t held = world_find(world, world->grip.ball);
    switch (command->kind) {
    case COMMAND_RULES:
        world->rules = command->rules;
        break;
    case COMMAND_PUT:
        world_put(world, &(BallRecord){command->ball, command->tag, PLAIN_SURFACE});
        break;
    case COMMAND_REMOVE:
        if (world_find(world, command->removed) != NO_INDEX)
            world_vacate(world, world_find(world, command->removed));
        break;
    case COMMAND_GRIP:
        world->grip = command->grip;
        break;
    case COMMAND_THROW:
        if (held != NO_INDEX)
            world->balls[held].velocity = command->velocity;
        world->grip.ball = NO_BALL;
        break;
    }
}

bool command_check(const Command *command, const World *world, Error *error)
{
    if (command->kind != COMMAND_RULES && command->kind != COMMAND_PUT)
        return true;
    World trial = world_copy(world);
    change_world(command, &trial);
    KeyId culprit;
    bool good = fields_check_rules(&trial.rules, trial.count, &culprit, error) &&
                (trial.count <= MOST_BALLS ||
                 error_set(error, "there can be at most %d balls", MOST_BALLS));
    if (good && command->kind == COMMAND_PUT)
        good = fields_check_ball(&trial.rules, &command->ball, command->tag.id, &culprit, error);
    if (good && needs_room(command, world)) {
        for (uint32_t i = 0; good && i < trial.count; i++)
            good =
                fields_check_ball(&trial.rules, &trial.balls[i], trial.tags[i].id, &culprit, error);
        good = good && (separate_balls(&trial).succeeded ||
                        error_set(error, "there would be no room for the balls"));
    }
    world_free(&trial);
    return good;
}

void command_apply(const Command *command, Engine *engine)
{
    World *world = engine_edit(engine);
    const bool crowded = needs_room(command, world);
    const Change extent = extent_of(command, world);
    /* Balls that are pushed aside are no longer where the solver has them. */
    const Change change = crowded && extent == CHANGE_BALLS ? CHANGE_STRUCTURE : extent;
    const double before = totals_of(world).energy;
    change_world(command, world);
    if (crowded)
        separate_balls(world);
    ledger_add(&world->ledger, totals_of(world).energy - before, world->time);
    engine_edited(engine, change);
}
