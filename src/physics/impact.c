#include "physics/impact.h"

#include "base/scalar.h"

static double restitution_of(const Rules *rules, const Meeting *meeting)
{
    return meeting->b ? rules->restitution : rules_wall_restitution(rules);
}

/* The law. A wall is a party whose inverse mass is 0. */
static Bounce bounce_off(double approach, double inverse_masses, double restitution)
{
    const double stopping = approach / inverse_masses;
    return (Bounce){.approach = approach,
                    .impulse = (1 + restitution) * stopping,
                    .lost = (1 - restitution * restitution) * approach * stopping / 2};
}

/* Coulomb friction: at most the coefficient times the normal impulse, and never past a stop. */
static void rub_on_floor(Ball *ball, double coefficient, Bounce *bounce)
{
    const double most = coefficient * bounce->impulse / ball->mass;
    const double slowing = clamp(ball->velocity.x, -most, most);
    bounce->friction = ball->mass * fabs(slowing);
    bounce->lost += ball->mass * slowing * (ball->velocity.x - slowing / 2);
    ball->velocity.x -= slowing;
}

static void tell_listener(const World *world, const Meeting *meeting, const Bounce *bounce,
                          Vec2 before_a, Vec2 before_b, Run *run)
{
    const Ball *a = meeting->a;
    const Ball *b = meeting->b;
    Impact impact = {
        .number = ledger_hits(&world->ledger),
        .time = meeting->time,
        .a = {world->tags[meeting->index_a].id, a->mass, before_a, a->velocity},
        .wall = b ? SIDE_NONE : meeting->wall,
        .point =
            rules_wrap(&world->rules, vec2_add_scaled(a->position, meeting->normal, a->radius)),
        .normal = meeting->normal,
        .restitution = restitution_of(&world->rules, meeting),
        .bounce = *bounce,
        .mirrored = world->rules.solver == SOLVER_MIRROR,
    };
    if (b) {
        impact.b = (Party){world->tags[meeting->index_b].id, b->mass, before_b, b->velocity};
        if (impact.b.id < impact.a.id) {
            const Party lower = impact.b;
            impact.b = impact.a;
            impact.a = lower;
            impact.normal = vec2_scale(impact.normal, -1);
        }
    }
    if (run->listener(run->context, &impact))
        run->stopped = true;
}

void impact_enter(World *world, const Meeting *meeting, const Bounce *bounce, Vec2 before_a,
                  Vec2 before_b, Run *run)
{
    Ledger *ledger = &world->ledger;
    ledger_lose(ledger, bounce->lost, meeting->time);
    if (meeting->b) {
        ledger->ball_hits++;
        ledger->virial += bounce->impulse * (meeting->a->radius + meeting->b->radius);
    } else {
        ledger->wall_hits++;
        ledger->wall_impulse += bounce->impulse;
    }
    if (run->listener)
        tell_listener(world, meeting, bounce, before_a, before_b, run);
}

Bounce impact_resolve(World *world, const Meeting *meeting, Run *run)
{
    Ball *a = meeting->a;
    Ball *b = meeting->b;
    const Vec2 before_a = a->velocity;
    const Vec2 before_b = b ? b->velocity : (Vec2){0, 0};
    const double approach = vec2_dot(vec2_sub(before_a, before_b), meeting->normal);
    if (approach <= 0)
        return (Bounce){0};

    const double inverse_a = 1 / a->mass;
    const double inverse_b = b ? 1 / b->mass : 0;
    Bounce bounce =
        bounce_off(approach, inverse_a + inverse_b, restitution_of(&world->rules, meeting));
    a->velocity = vec2_add_scaled(before_a, meeting->normal, -bounce.impulse * inverse_a);
    if (b)
        b->velocity = vec2_add_scaled(before_b, meeting->normal, bounce.impulse * inverse_b);
    else if (meeting->wall == SIDE_FLOOR)
        rub_on_floor(a, world->rules.floor_friction, &bounce);
    impact_enter(world, meeting, &bounce, before_a, before_b, run);
    return bounce;
}
