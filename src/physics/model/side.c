#include "physics/model/side.h"

#include "base/scalar.h"

const char *const side_names[] = {"left", "right", "floor", "ceiling", NULL};

Vec2 rules_confine(const Rules *rules, Vec2 centre, double radius)
{
    if (rules->boundary != BOUNDARY_WALLS)
        return rules_wrap(rules, centre);
    return (Vec2){clamp(centre.x, radius - side_place(rules, SIDE_LEFT),
                        side_place(rules, SIDE_RIGHT) - radius),
                  clamp(centre.y, radius - side_place(rules, SIDE_FLOOR),
                        side_place(rules, SIDE_CEILING) - radius)};
}
