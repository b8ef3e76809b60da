#include "physics/collide/impact.h"

void impact_tell_listener(const World *world, Collision collision, Response response, Vec2 before_a,
                          Vec2 before_b, Run *run)
{
    const Ball *a = collision.a;
    const Ball *b = collision.b;
    Impact impact = {
        .number = ledger_hits(&world->ledger),
        .time = collision.time,
        .a = {world->tags[collision.index_a].id, a->mass, before_a, a->velocity},
        .wall = b ? SIDE_NONE : collision.wall,
        .point =
            rules_wrap(&world->rules, vec2_add_scaled(a->position, collision.normal, a->radius)),
        .normal = collision.normal,
        .restitution = impact_material(world, &collision).restitution,
        .response = response,
        .mirrored = world->rules.solver == SOLVER_MIRROR,
    };
    if (b) {
        impact.b = (Party){world->tags[collision.index_b].id, b->mass, before_b, b->velocity};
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
