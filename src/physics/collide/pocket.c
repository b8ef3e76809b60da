#include "physics/collide/pocket.h"

static double time_to_copies(const Rules *rules, const Flight *flight, Region region, double limit)
{
    region.bounds = bounds_intersect(region.bounds, (Bounds){{0, 0}, rules->size});
    double first = HUGE_VAL;
    for (int y = -1; y <= 1; y++) {
        for (int x = -1; x <= 1; x++) {
            Flight copy = *flight;
            copy.position = vec2_add(copy.position, (Vec2){x * rules->size.x, y * rules->size.y});
            first = lesser(flight_time_to_region(&copy, &region, lesser(first, limit)), first);
        }
    }
    return first;
}

double pocket_time(const World *world, const Flight *flight, double limit)
{
    const PartList *pockets = &world->apparatus.lists[THING_POCKET];
    double first = HUGE_VAL;
    for (uint32_t i = 0; i < pockets->count; i++) {
        const Region *region = &pockets->parts[i].region;
        const double time =
            world->rules.boundary == BOUNDARY_PERIODIC
                ? time_to_copies(&world->rules, flight, *region, lesser(first, limit))
                : flight_time_to_region(flight, region, lesser(first, limit));
        first = lesser(time, first);
    }
    return first;
}

void pocket_take(World *world, uint32_t index, const Ball *ball, Spin spin)
{
    const double energy = world_energy_of(world, ball, spin) + world_spring_energy(world);
    world_vacate(world, index);
    ledger_add(&world->ledger, world_spring_energy(world) - energy, world->time);
    world->ledger.pocketed++;
}
