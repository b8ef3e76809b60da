#include "physics/model/mouse_joint.h"

#include "base/scalar.h"
#include "physics/model/material.h"
#include "physics/tolerances.h"

/* From rest, the hand can take a ball across the box in about five lags. */
static const double STRENGTH = 0.16;

double mouse_joint_strength(const World *world)
{
    if (world->mouse_joint.ball == NO_BALL)
        return 0;
    const double span = greater(world->rules.size.x, world->rules.size.y);
    return STRENGTH * span / (world->mouse_joint.lag * world->mouse_joint.lag) +
           2 * world->rules.gravity;
}

bool grip_can_roll(const World *world, uint32_t index)
{
    return rules_has_floor(&world->rules) && world->rules.gravity > 0 &&
           material_against(world, index, SIDE_FLOOR).friction > 0;
}

/* Whether the ball is on the floor, and meant to stay there. */
static bool is_set_down(const World *world, uint32_t index, const Ball *ball, Vec2 target)
{
    return grip_can_roll(world, index) &&
           greater(ball->position.y, target.y) <=
               rules_room(&world->rules).low.y + (1 + TINY_FLIGHT) * ball->radius;
}

Vec2 grip_change(const World *world, uint32_t index, const Ball *ball, double duration)
{
    const Vec2 target = rules_confine(&world->rules, world->mouse_joint.target, ball->radius);
    Vec2 way = rules_offset(&world->rules, ball->position, target);
    /* Lifting it out of its slight overlap would take its weight off the floor. */
    if (is_set_down(world, index, ball, target))
        way.y = 0;
    const double strength = mouse_joint_strength(world);
    const double distance = vec2_length(way);
    /* No faster than it can brake from, so that it does not overshoot. */
    const double speed =
        lesser(distance / greater(world->mouse_joint.lag, 2 * duration), sqrt(strength * distance));
    const Vec2 change = vec2_sub(vec2_scale(vec2_direction(way), speed), ball->velocity);
    return vec2_scale(vec2_direction(change), lesser(vec2_length(change), strength * duration));
}

void mouse_joint_pull(World *world, double duration)
{
    const uint32_t index = world_find(world, world->mouse_joint.ball);
    if (index == NO_INDEX)
        return;
    Ball *ball = &world->balls[index];
    const double before = ball_kinetic(ball->mass, ball->velocity);
    ball->velocity = vec2_add(ball->velocity, grip_change(world, index, ball, duration));
    ledger_add(&world->ledger, ball_kinetic(ball->mass, ball->velocity) - before, world->time);
}
