/* The four walls of the box. */
#ifndef CAROM_PHYSICS_MODEL_SIDE_H
#define CAROM_PHYSICS_MODEL_SIDE_H

#include "physics/model/ball.h"
#include "physics/model/region.h"
#include "physics/model/rules.h"

typedef enum { SIDE_LEFT, SIDE_RIGHT, SIDE_FLOOR, SIDE_CEILING, SIDE_NONE } Side;

extern const char *const side_names[]; /* ends with NULL */

static inline bool side_is_upright(Side side)
{
    return side <= SIDE_RIGHT;
}

static inline bool rules_has_side(const Rules *rules, Side side)
{
    return side <= SIDE_RIGHT ? rules->boundary == BOUNDARY_WALLS : rules_has_floor(rules);
}

/* The unit vector that points out of the box. */
static inline Vec2 side_normal(Side side)
{
    static const Vec2 normals[] = {[SIDE_LEFT] = {-1, 0},
                                   [SIDE_RIGHT] = {1, 0},
                                   [SIDE_FLOOR] = {0, -1},
                                   [SIDE_CEILING] = {0, 1},
                                   [SIDE_NONE] = {0, 0}};
    return normals[side];
}

/* Where the box ends: how far from the origin, along the side's normal. */
static inline double side_of_box(const Rules *rules, Side side)
{
    return side == SIDE_RIGHT ? rules->size.x : side == SIDE_CEILING ? rules->size.y : 0;
}

/* Where the side itself stands. */
static inline double side_place(const Rules *rules, Side side)
{
    return side_of_box(rules, side) - rules->insets[side];
}

/* From a ball's rim to a side; negative when they overlap. */
static inline double side_gap(const Rules *rules, const Ball *ball, Side side)
{
    const Vec2 at = ball->position;
    const double outwards[] = {-at.x, at.x, -at.y, at.y};
    return side_place(rules, side) - outwards[side] - ball->radius;
}

/* What lies between the sides as they stand. */
static inline Bounds rules_room(const Rules *rules)
{
    return (Bounds){{rules->insets[SIDE_LEFT], rules->insets[SIDE_FLOOR]},
                    {side_place(rules, SIDE_RIGHT), side_place(rules, SIDE_CEILING)}};
}

/* Between the sides as they stand. */
static inline double rules_area(const Rules *rules)
{
    const Bounds room = rules_room(rules);
    return (room.high.x - room.low.x) * (room.high.y - room.low.y);
}

/* Of all the sides round a room of this size. */
static inline double rules_side_length(const Rules *rules, Vec2 size)
{
    return 2 * (size.x + (rules_has_side(rules, SIDE_LEFT) ? size.y : 0));
}

/* The mean pressure over a span, from what the ledger's `wall_impulse` gained in it. */
static inline double rules_wall_pressure(const Rules *rules, double impulse, double span)
{
    return impulse / (rules_side_length(rules, rules->size) * span);
}

/* The nearest place for the centre of a ball that is clear of the sides. */
Vec2 rules_confine(const Rules *rules, Vec2 centre, double radius);

#endif
