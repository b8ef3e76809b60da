#include "physics/model/totals.h"

#include "base/scalar.h"
#include "physics/model/free_side.h"

Totals totals_of(const World *world)
{
    Totals totals = {0};
    Vec2 moment = {0, 0};
    for (uint32_t i = 0; i < world->count; i++) {
        const Ball *ball = &world->balls[i];
        totals.mass += ball->mass;
        totals.kinetic += ball_kinetic(ball->mass, ball->velocity);
        totals.momentum = vec2_add_scaled(totals.momentum, ball->velocity, ball->mass);
        moment = vec2_add_scaled(moment, ball->position, ball->mass);
    }
    for (uint32_t i = 0; world->spins && i < world->count; i++) {
        const Ball *ball = &world->balls[i];
        totals.rotational += spin_energy(ball, world->spins[i]);
        totals.angular_momentum +=
            ball->mass * vec2_dot(vec2_left(ball->position), ball->velocity) +
            spin_moment(ball, world->spins[i]) * world->spins[i].rate;
    }
    const SideEnergy sides = free_sides_energy(world);
    totals.of_sides = sides.kinetic;
    totals.kinetic += totals.rotational + sides.kinetic;
    totals.potential = world_spring_energy(world) -
                       vec2_dot(rules_potential_gravity(&world->rules), moment) + sides.potential;
    for (uint32_t i = 0; world->apparatus.attractor_count > 0 && i < world->count; i++)
        totals.potential +=
            world_attraction_energy(world, &world->balls[i], world->balls[i].position);
    totals.energy = totals.kinetic + totals.potential;
    if (totals.mass > 0)
        totals.centre = vec2_scale(moment, 1 / totals.mass);
    return totals;
}

double totals_temperature(const World *world, const Totals *totals)
{
    const double translational = totals->kinetic - totals->rotational - totals->of_sides;
    if (world->rules.boundary == BOUNDARY_CHANNEL && world->count > 0)
        return greater(translational - totals->momentum.x * totals->momentum.x / (2 * totals->mass),
                       0) /
               (world->count - 0.5);
    if (world->rules.boundary != BOUNDARY_PERIODIC)
        return world->count > 0 ? translational / world->count : (double)NAN;
    if (world->count < 2)
        return (double)NAN;
    const double drifting = vec2_square(totals->momentum) / (2 * totals->mass);
    return greater(translational - drifting, 0) / (world->count - 1);
}

double totals_drift(const World *world, const Totals *totals)
{
    return totals->energy + world->ledger.lost - world->ledger.added - world->ledger.start;
}

MassRange totals_mass_range(const World *world)
{
    MassRange range = {HUGE_VAL, 0};
    for (uint32_t i = 0; i < world->count; i++) {
        range.lightest = lesser(range.lightest, world->balls[i].mass);
        range.heaviest = greater(range.heaviest, world->balls[i].mass);
    }
    return range;
}

double totals_smallest_radius(const World *world)
{
    double smallest = HUGE_VAL;
    for (uint32_t i = 0; i < world->count; i++)
        smallest = lesser(smallest, world->balls[i].radius);
    return smallest;
}

double totals_area(const World *world, uint32_t first)
{
    double area = 0;
    for (uint32_t i = first; i < world->count; i++)
        area += PI * world->balls[i].radius * world->balls[i].radius;
    return area;
}

Bounds totals_bounds(const World *world)
{
    if (world->count == 0)
        return (Bounds){{0, 0}, world->rules.size};
    Bounds bounds = {world->balls[0].position, world->balls[0].position};
    for (uint32_t i = 0; i < world->count; i++) {
        const Ball *ball = &world->balls[i];
        bounds.low.x = lesser(bounds.low.x, ball->position.x - ball->radius);
        bounds.low.y = lesser(bounds.low.y, ball->position.y - ball->radius);
        bounds.high.x = greater(bounds.high.x, ball->position.x + ball->radius);
        bounds.high.y = greater(bounds.high.y, ball->position.y + ball->radius);
    }
    return bounds;
}
