#include "physics/model/side.h"

#include "base/scalar.h"

const char *const side_names[] = {"left", "right", "floor", "ceiling", NULL};

Vec2 rules_confine(const Rules *rules, Vec2 centre, double radius)
{
    centre = rules_wrap(rules, centre);
    if (rules_has_side(rules, SIDE_LEFT))
        centre.x = clamp(centre.x, radius - side_place(rules, SIDE_LEFT),
                         side_place(rules, SIDE_RIGHT) - radius);
    if (rules_has_floor(rules))
        centre.y = clamp(centre.y, radius - side_place(rules, SIDE_FLOOR),
                         side_place(rules, SIDE_CEILING) - radius);
    return centre;
}
