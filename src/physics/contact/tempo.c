#include "physics/contact/tempo.h"

#include "base/scalar.h"
#include "physics/model/totals.h"

enum { BALLS_A_SPECK = 50, MOST_DOUBLINGS = 4 };
static const double FALL_SHARE = 0.1;   /* of sqrt(radius / gravity) */
static const double FLIGHT_RADII = 1.2; /* that a typical ball covers */

double tempo_planned_radius(const World *world)
{
    double radius = totals_smallest_radius(world);
    for (int doubling = 0; doubling < MOST_DOUBLINGS; doubling++) {
        uint32_t smaller = 0;
        for (uint32_t i = 0; i < world->count; i++)
            smaller += world->balls[i].radius < 2 * radius;
        if (smaller > world->count / BALLS_A_SPECK)
            break;
        radius *= 2;
    }
    return radius;
}

double tempo_typical_speed(const World *world)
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

double tempo_of_falling(const Rules *rules, double smallest_radius)
{
    return FALL_SHARE * sqrt(smallest_radius / fabs(rules->gravity));
}

double tempo_of(const Rules *rules, double smallest_radius, double typical_speed)
{
    const double falling = tempo_of_falling(rules, smallest_radius);
    return lesser(lesser(falling, FLIGHT_RADII * smallest_radius / typical_speed),
                  rules_step(rules));
}

double tempo_of_world(const World *world)
{
    return tempo_of(&world->rules, totals_smallest_radius(world), tempo_typical_speed(world));
}
