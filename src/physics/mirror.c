#include "physics/mirror.h"

#include "physics/collide/impact.h"
#include "physics/model/mouse_joint.h"

static void enter(World *world, const Collision *collision, Vec2 before, Run *run)
{
    const Ball *ball = collision->a;
    const Vec2 other = collision->b ? collision->b->velocity : (Vec2){0, 0};
    const Vec2 change = vec2_sub(ball->velocity, before);
    const double lost = ball_kinetic(ball->mass, before) - ball_kinetic(ball->mass, ball->velocity);
    const Response response = {.approach = vec2_dot(vec2_sub(before, other), collision->normal),
                               .impulse = ball->mass * (collision->b
                                                            ? vec2_length(change)
                                                            : -vec2_dot(change, collision->normal)),
                               .lost = collision->b ? 0 : lost};
    impact_book(world, collision, &response);
    if (run->listener)
        impact_tell_listener(world, *collision, (Bounce){response, {{before, other}, {0, 0}}}, run);
}

static void clamp_to_walls(World *world, uint32_t index, const Ball *start, Run *run)
{
    const Rules *rules = &world->rules;
    Ball *ball = &world->balls[index];
    const Ball unclamped = *ball;
    ball->position = rules_confine(rules, ball->position, ball->radius);
    for (Side side = SIDE_LEFT; rules->boundary == BOUNDARY_WALLS && side < SIDE_NONE; side++) {
        if (side_gap(rules, &unclamped, side) >= 0)
            continue;
        const Vec2 before = ball->velocity;
        const Material material = material_against(world, index, side);
        *(side_is_upright(side) ? &ball->velocity.x : &ball->velocity.y) *= -material.restitution;
        ball->velocity.x *= 1 - lesser(material.drag, 1);
        /* A ball that began the step against the wall is resting, and that is no hit. */
        if (side_gap(rules, start, side) > 1e-9 * ball->radius)
            enter(world,
                  &(Collision){ball, NULL, index, 0, side, side_normal(side), world->time, NULL,
                               NULL},
                  before, run);
    }
}

/* The mistake: the mirror is the other ball's velocity, not the tangent where they touch. */
static void reflect_off_others(World *world, uint32_t index, Run *run)
{
    Ball *ball = &world->balls[index];
    for (uint32_t i = 0; i < world->count; i++) {
        Ball *other = &world->balls[i];
        const Vec2 offset = rules_offset(&world->rules, ball->position, other->position);
        const double reach = ball->radius + other->radius;
        if (i == index || vec2_square(offset) >= reach * reach || vec2_square(other->velocity) == 0)
            continue;
        const Vec2 before = ball->velocity;
        const Vec2 normal = vec2_direction(vec2_left(other->velocity));
        ball->velocity = vec2_add_scaled(before, normal, -2 * vec2_dot(before, normal));
        enter(world,
              &(Collision){ball, other, index, i, SIDE_NONE, vec2_direction(offset), world->time,
                           NULL, NULL},
              before, run);
    }
}

static RunResult run_mirror(void *state, World *world, Run *run, Odometer *odometer, Error *error)
{
    (void)state;
    (void)error;
    const double step = 1 / MIRROR_STEPS_A_SECOND;
    while (!run_has_arrived(run, odometer, world->time, step)) {
        if (run_must_pause(run, odometer))
            return RUN_PAUSED;
        world->time = (round(world->time / step) + 1) / MIRROR_STEPS_A_SECOND;
        mouse_joint_pull(world, step);
        for (uint32_t i = 0; i < world->count; i++) {
            Ball *ball = &world->balls[i];
            const Ball start = *ball;
            if (world->tags[i].id != world->mouse_joint.ball)
                ball->velocity.y -= world->rules.gravity * ball->mass * step;
            ball->position = vec2_add_scaled(ball->position, ball->velocity, step);
            clamp_to_walls(world, i, &start, run);
            reflect_off_others(world, i, run);
        }
        odometer->ticks++;
        odometer->work += ((Work)world->count + 4) * (world->count + 4);
    }
    return RUN_ARRIVED;
}

const SolverOps mirror_solver = {.kind = SOLVER_MIRROR, .run = run_mirror};
