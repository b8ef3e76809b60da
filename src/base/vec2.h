/* Points and vectors in the plane. */
#ifndef CAROM_BASE_VEC2_H
#define CAROM_BASE_VEC2_H

#include "base/scalar.h"

#include <math.h>
#include <stdbool.h>

typedef struct {
    double x, y;
} Vec2;

static inline Vec2 vec2_add(Vec2 a, Vec2 b)
{
    return (Vec2){a.x + b.x, a.y + b.y};
}

static inline Vec2 vec2_sub(Vec2 a, Vec2 b)
{
    return (Vec2){a.x - b.x, a.y - b.y};
}

static inline Vec2 vec2_scale(Vec2 a, double factor)
{
    return (Vec2){a.x * factor, a.y * factor};
}

static inline Vec2 vec2_add_scaled(Vec2 a, Vec2 b, double factor)
{
    return (Vec2){a.x + b.x * factor, a.y + b.y * factor};
}

static inline bool vec2_equal(Vec2 a, Vec2 b)
{
    return a.x == b.x && a.y == b.y;
}

static inline double vec2_dot(Vec2 a, Vec2 b)
{
    return a.x * b.x + a.y * b.y;
}

/* Turned a quarter anticlockwise. */
static inline Vec2 vec2_left(Vec2 a)
{
    return (Vec2){-a.y, a.x};
}

static inline double vec2_square(Vec2 a)
{
    return vec2_dot(a, a);
}

static inline double vec2_length(Vec2 a)
{
    return sqrt(vec2_square(a));
}

/* The zero vector has no direction; it gets +x, so that coincident centres give no NaN. */
static inline Vec2 vec2_direction(Vec2 a)
{
    const double length = vec2_length(a);
    return length > 0 ? (Vec2){a.x / length, a.y / length} : (Vec2){1, 0};
}

/* Whole quarter turns are exact, so that angle 90 has no sideways drift. */
static inline Vec2 vec2_at_degrees(double degrees)
{
    int quarters;
    const double radians = remquo(degrees, 90, &quarters) * (PI / 180);
    Vec2 direction = {cos(radians), sin(radians)};
    for (int turn = 0; turn < (quarters % 4 + 4) % 4; turn++)
        direction = (Vec2){0 - direction.y, direction.x};
    return direction;
}

#endif
