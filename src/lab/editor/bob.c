#include "lab/editor/bob.h"

#include "base/number.h"

/* Of the length. */
static const double LEAST_TAUT = 0.99;
static const double LEAST_HELD_TAUT = 0.5;

const Part *bob_link(const World *world, BallId ball)
{
    const PartList *links = &world->apparatus.lists[THING_LINK];
    const Part *found = NULL;
    for (uint32_t i = 0; i < links->count; i++) {
        const Link *link = &links->parts[i].link;
        if (link->a != ball || link->b != NO_BALL || link->kind == LINK_SPRING ||
            link->over.count > 0 || world_link_span(world, link).length < LEAST_TAUT * link->length)
            continue;
        if (found)
            return NULL;
        found = &links->parts[i];
    }
    return found;
}

double bob_angle(const World *world, const Link *link, Vec2 place)
{
    const Vec2 arm = rules_offset(&world->rules, link->pivot, place);
    return number_denoise(atan2(arm.x + 0.0, -arm.y) * 180 / PI, 180);
}

Vec2 bob_on_arc(const World *world, const Link *link, Vec2 target, double step)
{
    const double distance = vec2_length(rules_offset(&world->rules, link->pivot, target));
    if (link->kind == LINK_STRING && distance < LEAST_HELD_TAUT * link->length)
        return target;
    const double degrees = bob_angle(world, link, target);
    const Vec2 turned = vec2_at_degrees(step > 0 ? step * round(degrees / step) : degrees);
    return rules_wrap(&world->rules,
                      vec2_add_scaled(link->pivot, (Vec2){turned.y, -turned.x}, link->length));
}
