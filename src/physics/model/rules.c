#include "physics/model/rules.h"

#include <stddef.h>

const char *const boundary_names[] = {"walls", "periodic", "open", "channel", NULL};
const char *const solver_names[] = {"auto", "exact", "contact", "mirror", NULL};

static double wrapped(double value, double period)
{
    if (value >= 0 && value < period)
        return value;
    const double inside = value - floor(value / period) * period;
    return inside >= 0 && inside < period ? inside : 0;
}

Vec2 rules_wrap(const Rules *rules, Vec2 point)
{
    if (!rules_wraps(rules))
        return point;
    return (Vec2){wrapped(point.x, rules->size.x),
                  rules_wraps_upwards(rules) ? wrapped(point.y, rules->size.y) : point.y};
}
