#include "lab/editor/slide.h"

#include "physics/collide/fixtures.h"

#include <stdlib.h>

enum { MOST_STRIDES = 20000, MOST_PUSHES = 16 };

/* Of the radius. A stride is too short to take the centre across a wall. */
static const double STRIDE = 0.25;
static const double CLEARANCE = 1e-6;
static const double LEAST_GAIN = 1e-3;
static const double DROP_HEIGHT = 3;

/* Returns whether the ball has come clear. */
static bool push_clear(const World *world, Ball *ball)
{
    for (int i = 0; i < MOST_PUSHES; i++) {
        ball->position = rules_confine(&world->rules, ball->position, ball->radius);
        const Touch touch = fixtures_deepest(world, ball);
        if (touch.gap >= 0)
            return true;
        ball->position =
            vec2_add_scaled(ball->position, touch.normal, touch.gap - CLEARANCE * ball->radius);
    }
    return false;
}

Vec2 slide_towards(const World *world, Ball ball, Vec2 target)
{
    const Rules *rules = &world->rules;
    target = rules_confine(rules, target, ball.radius);
    if (world->apparatus.grid.count == 0)
        return target;
    const double stride = STRIDE * ball.radius;
    for (int i = 0; i < MOST_STRIDES; i++) {
        const Vec2 way = rules_offset(rules, ball.position, target);
        const double distance = vec2_length(way);
        Ball next = ball;
        next.position =
            distance <= stride ? target : vec2_add_scaled(ball.position, way, stride / distance);
        if (!push_clear(world, &next))
            break;
        ball = next;
        if (distance - vec2_length(rules_offset(rules, ball.position, target)) <
            LEAST_GAIN * ball.radius)
            break;
    }
    return ball.position;
}

static bool meets_obstacle(const World *world, Vec2 place, double reach)
{
    PairList near = {0};
    fixtures_find_near(&near, world, &(Ball){.position = place, .radius = reach}, 0, 0);
    free(near.items);
    return near.count > 0;
}

Vec2 slide_put_down(const World *world, Ball ball, Vec2 target, double reach)
{
    if (world->apparatus.grid.count == 0)
        return rules_confine(&world->rules, target, ball.radius);
    reach = greater(reach, ball.radius);
    const Vec2 back = rules_offset(&world->rules, target, ball.position);
    const int strides = (int)lesser(vec2_length(back) / (STRIDE * reach), MOST_STRIDES);
    for (int i = 0; i < strides; i++) {
        const Vec2 place = rules_confine(
            &world->rules, vec2_add_scaled(target, back, (double)i / strides), ball.radius);
        if (!meets_obstacle(world, place, reach)) {
            ball.position = place;
            break;
        }
    }
    return slide_towards(world, ball, target);
}

Vec2 slide_put_new(const World *world, Ball ball, double reach)
{
    const Vec2 target = rules_confine(&world->rules, ball.position, ball.radius);
    if (world->rules.gravity == 0 || world->apparatus.grid.count == 0 ||
        !meets_obstacle(world, target, reach))
        return target;
    const Vec2 above = vec2_add_scaled(target, vec2_direction(rules_gravity(&world->rules)),
                                       -DROP_HEIGHT * greater(reach, ball.radius));
    ball.position = rules_confine(&world->rules, above, ball.radius);
    return slide_put_down(world, ball, target, reach);
}
