#include "base/random.h"

/* SplitMix64, as published by Steele, Lea and Flood. */
static uint64_t next_bits(Random *random)
{
    random->state += 0x9e3779b97f4a7c15U;
    uint64_t bits = random->state;
    bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9U;
    bits = (bits ^ (bits >> 27)) * 0x94d049bb133111ebU;
    return bits ^ (bits >> 31);
}

double random_between(Random *random, double low, double high)
{
    return low + (high - low) * ((double)(next_bits(random) >> 11) * 0x1p-53);
}

size_t random_below(Random *random, size_t limit)
{
    return (size_t)(next_bits(random) % limit);
}

/* By the ratio of uniforms: log, whose last bit differs between processors, only accepts a draw. */
double random_normal(Random *random)
{
    for (;;) {
        const double u = 1 - random_between(random, 0, 1);
        const double x = random_between(random, -0.86, 0.86) / u;
        if (x * x <= -4 * log(u))
            return x;
    }
}

Vec2 random_direction(Random *random)
{
    for (;;) {
        Vec2 point;
        point.x = random_between(random, -1, 1);
        point.y = random_between(random, -1, 1);
        if (vec2_square(point) <= 1)
            return vec2_direction(point);
    }
}
