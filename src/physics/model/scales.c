#include "physics/model/scales.h"

#include "physics/model/totals.h"
#include "physics/tolerances.h"

double scales_typical_radius(const World *world)
{
    if (world->count == 0)
        return world->rules.size.x;
    double radius = totals_smallest_radius(world);
    for (;;) {
        uint32_t specks = 0;
        double next = HUGE_VAL;
        for (uint32_t i = 0; i < world->count; i++) {
            specks += world->balls[i].radius < 2 * radius;
            if (world->balls[i].radius >= 2 * radius)
                next = lesser(next, world->balls[i].radius);
        }
        if (specks > world->count / BALLS_A_SPECK)
            return radius;
        radius = next;
    }
}

double scales_typical_speed(const World *world)
{
    const double unit = 1 / totals_mass_range(world).heaviest;
    double weights = 0;
    double sum = 0;
    for (uint32_t i = 0; i < world->count; i++) {
        const Ball *ball = &world->balls[i];
        const double weight = (ball->mass * unit) * (ball->mass * unit);
        weights += weight;
        sum += weight * vec2_square(ball->velocity);
    }
    return weights > 0 ? sqrt(sum / weights) : 0;
}

double scales_mass_ratio(const World *world)
{
    MassRange masses = totals_mass_range(world);
    for (Side side = SIDE_LEFT; side < SIDE_NONE; side++)
        masses.heaviest = greater(masses.heaviest, world->apparatus.sides[side].drive.mass);
    return greater(masses.heaviest / masses.lightest, 1);
}
