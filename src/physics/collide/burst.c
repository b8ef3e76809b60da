#include "physics/collide/burst.h"

/* The positive root of j²/2m - j approach = energy, in the form that loses no digits. */
static double impulse_for(double energy, double reduced_mass, double approach)
{
    const double parting = sqrt(approach * approach + 2 * energy / reduced_mass);
    return approach > 0 ? reduced_mass * (parting + approach) : 2 * energy / (parting - approach);
}

static Party party_at(const World *world, uint32_t index, Vec2 after)
{
    Party party = impact_party(&world->tags[index], &world->balls[index], world_spin(world, index));
    party.after = after;
    return party;
}

void burst_apart(World *world, uint32_t a, uint32_t b, double energy, Run *run)
{
    const uint32_t lower = world->tags[a].id < world->tags[b].id ? a : b;
    const uint32_t higher = lower == a ? b : a;
    Ball *first = &world->balls[lower];
    Ball *second = &world->balls[higher];
    const Vec2 offset = rules_offset(&world->rules, first->position, second->position);
    const Vec2 normal = vec2_direction(offset);
    const double approach = vec2_dot(vec2_sub(first->velocity, second->velocity), normal);
    RigidBody bodies[] = {law_body_of(first), law_body_of(second)};
    const double impulse =
        impulse_for(energy, 1 / (bodies[0].inverse_mass + bodies[1].inverse_mass), approach);
    law_exchange(&bodies[0], &bodies[1], normal, impulse);

    Ledger *ledger = &world->ledger;
    ledger_add(ledger, energy, world->time);
    ledger->virial += impulse * vec2_length(offset);
    ledger->bursts++;
    const double share = first->radius / (first->radius + second->radius);
    const Impact impact = {
        .number = ledger_impacts(ledger),
        .bursts = ledger->bursts,
        .snaps = ledger->snaps,
        .time = world->time,
        .a = party_at(world, lower, bodies[0].velocity),
        .b = party_at(world, higher, bodies[1].velocity),
        .wall = SIDE_NONE,
        .point = rules_wrap(&world->rules, vec2_add_scaled(first->position, offset, share)),
        .normal = normal,
        .response = {.approach = approach, .impulse = impulse, .added = energy},
        .temperature = UNSET,
        .burst = energy};
    first->velocity = bodies[0].velocity;
    second->velocity = bodies[1].velocity;
    if (run->listener && run->listener(run->context, &impact))
        run->stopped = true;
}
