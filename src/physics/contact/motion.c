#include "physics/contact/motion.h"

#include "base/scalar.h"

/* A ball counts as falling freely if contacts bear less than this share of its weight. */
static const double LEAST_SUPPORT = 1e-3;

void motion_fall(Motion *motion, World *world, double substep)
{
    const Vec2 fall = {0, world->rules.gravity * substep};
    Ball *restrict balls = world->balls;
    Vec2 *restrict free_velocities = motion->free_velocities;
    for (uint32_t i = 0, count = world->count; i < count; i++)
        free_velocities[i] = balls[i].velocity = vec2_sub(balls[i].velocity, fall);
}

double motion_move(Motion *motion, World *world, double substep, const Vec2 *anchors)
{
    const Rules rules = world->rules;
    const double least_change = LEAST_SUPPORT * rules.gravity * substep;
    /* A free ball follows its exact parabola; moving it at its final speed would lose energy. */
    const Vec2 corrections[] = {{0, rules.gravity * substep * substep / 2}, {0, 0}};
    Ball *restrict balls = world->balls;
    const Vec2 *restrict free_velocities = motion->free_velocities;
    uint8_t *restrict supported = motion->supported;
    double farthest = 0;
    Vec2 low = {0, 0};
    Vec2 high = {0, 0};
    for (uint32_t i = 0, count = world->count; i < count; i++) {
        Ball *ball = &balls[i];
        supported[i] = fabs(ball->velocity.y - free_velocities[i].y) > least_change;
        ball->position = vec2_add(
            ball->position, vec2_add_scaled(corrections[supported[i]], ball->velocity, substep));
        if (rules.boundary == BOUNDARY_PERIODIC)
            ball->position = rules_wrap(&world->rules, ball->position);
        const Vec2 moved = rules_offset(&rules, anchors[i], ball->position);
        farthest = greater(vec2_square(moved), farthest);
        low = (Vec2){lesser(low.x, moved.x), lesser(low.y, moved.y)};
        high = (Vec2){greater(high.x, moved.x), greater(high.y, moved.y)};
    }
    /* The second bound is the better while the fast balls all go one way, as when they fall. */
    return lesser(2 * sqrt(farthest), vec2_length(vec2_sub(high, low)));
}

ContactWork motion_book_work(const Motion *motion, World *world, double substep)
{
    const Vec2 fall = {0, world->rules.gravity * substep};
    double twice_work = 0;
    double top_square = 0;
    for (uint32_t i = 0; i < world->count; i++) {
        const Ball *ball = &world->balls[i];
        const Vec2 free = motion->free_velocities[i];
        /* Impulse times the mean of the velocities at the substep's start and end. */
        twice_work += ball->mass * vec2_dot(vec2_sub(ball->velocity, free),
                                            vec2_add(ball->velocity, vec2_add(free, fall)));
        top_square = greater(vec2_square(ball->velocity), top_square);
    }
    ledger_lose(&world->ledger, -twice_work / 2, world->time);
    return (ContactWork){twice_work / 2, top_square};
}
