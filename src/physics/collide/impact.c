#include "physics/collide/impact.h"

void impact_tell_listener(const World *world, Meeting meeting, Bounce bounce, Vec2 before_a,
                          Vec2 before_b, Run *run)
{
    const Ball *a = meeting.a;
    const Ball *b = meeting.b;
    Impact impact = {
        .number = ledger_hits(&world->ledger),
        .time = meeting.time,
        .a = {world->tags[meeting.index_a].id, a->mass, before_a, a->velocity},
        .wall = b ? SIDE_NONE : meeting.wall,
        .point = rules_wrap(&world->rules, vec2_add_scaled(a->position, meeting.normal, a->radius)),
        .normal = meeting.normal,
        .restitution = impact_restitution(&world->rules, &meeting),
        .bounce = bounce,
        .mirrored = world->rules.solver == SOLVER_MIRROR,
    };
    if (b) {
        impact.b = (Party){world->tags[meeting.index_b].id, b->mass, before_b, b->velocity};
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
