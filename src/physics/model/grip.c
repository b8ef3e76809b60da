#include "physics/model/grip.h"

#include "base/scalar.h"

/* From rest, the hand can take a ball across the box in about five lags. */
static const double STRENGTH = 0.16;

double grip_strength(const World *world)
{
    if (world->grip.ball == NO_BALL)
        return 0;
    const double span = greater(world->rules.size.x, world->rules.size.y);
    return STRENGTH * span / (world->grip.lag * world->grip.lag) + 2 * world->rules.gravity;
}

void grip_pull(World *world, double duration)
{
    const uint32_t index = world_find(world, world->grip.ball);
    if (index == NO_INDEX)
        return;
    Ball *ball = &world->balls[index];
    const Vec2 target = rules_confine(&world->rules, world->grip.target, ball->radius);
    const Vec2 way = rules_offset(&world->rules, ball->position, target);
    const double strength = grip_strength(world);
    const double distance = vec2_length(way);
    /* No faster than it can brake from, so that it does not overshoot. */
    const double speed =
        lesser(distance / greater(world->grip.lag, 2 * duration), sqrt(strength * distance));
    const Vec2 change = vec2_sub(vec2_scale(vec2_direction(way), speed), ball->velocity);
    const double before = ball_kinetic(ball->mass, ball->velocity);
    ball->velocity = vec2_add_scaled(ball->velocity, vec2_direction(change),
                                     lesser(vec2_length(change), strength * duration));
    ledger_add(&world->ledger, ball_kinetic(ball->mass, ball->velocity) - before, world->time);
}
