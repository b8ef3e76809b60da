#include "physics/collide/pocket.h"

static double time_to_copies(const Rules *rules, const Flight *flight, Region region, double limit)
{
    region.bounds = bounds_intersect(region.bounds, (Bounds){{0, 0}, rules->size});
    double first = HUGE_VAL;
    const int up = rules_wraps_upwards(rules);
    for (int y = -up; y <= up; y++) {
        for (int x = -1; x <= 1; x++) {
            Flight copy = *flight;
            copy.position = vec2_add(copy.position, (Vec2){x * rules->size.x, y * rules->size.y});
            first = lesser(flight_time_to_region(&copy, &region, lesser(first, limit)), first);
        }
    }
    return first;
}

static double time_to_pocket(const Rules *rules, const Flight *flight, const Part *pocket,
                             double limit)
{
    return rules_wraps(rules) ? time_to_copies(rules, flight, pocket->region, limit)
                              : flight_time_to_region(flight, &pocket->region, limit);
}

PocketEntry pocket_next(const World *world, const Flight *flight, double limit)
{
    const PartList *pockets = &world->apparatus.lists[THING_POCKET];
    PocketEntry first = {HUGE_VAL, 0};
    for (uint32_t i = 0; i < pockets->count; i++) {
        const double delay =
            time_to_pocket(&world->rules, flight, &pockets->parts[i], lesser(first.delay, limit));
        if (delay < first.delay)
            first = (PocketEntry){delay, i};
    }
    return first;
}

void pocket_take(World *world, uint32_t pocket, uint32_t index, const Ball *ball, Spin spin)
{
    const double energy = world_energy_of(world, ball, spin) + world_spring_energy(world);
    if (world->apparatus.has_sides)
        apparatus_rescale(&world->apparatus, -ball->mass, ball->radius);
    world_vacate(world, index);
    ledger_add(&world->ledger, world_spring_energy(world) - energy, world->time);
    world->ledger.pocketed++;
    world->apparatus.lists[THING_POCKET].parts[pocket].tally.hits++;
}
