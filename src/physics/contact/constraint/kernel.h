/* The impulses of one batch, in registers. Each function is inlined with a constant `style`. */
#ifndef CAROM_PHYSICS_CONTACT_CONSTRAINT_KERNEL_H
#define CAROM_PHYSICS_CONTACT_CONSTRAINT_KERNEL_H

#include "physics/contact/constraint/batch.h"

typedef enum { GRIP_NONE, GRIP_SLIDING, GRIP_ROLLING } GripKind; /* each includes those before */

typedef struct {
    ContactKind kind;
    GripKind grip;
} Style;

/* What is the same for the friction of all contacts. */
typedef struct {
    double rolling;         /* the coefficient */
    double over_relaxation; /* of the slip of pairs */
} Friction;

/* How the two sides of each contact move. */
typedef struct {
    LaneVec2 relative;    /* m/s, of `a` to `b` */
    Lanes spin_a, spin_b; /* rad/s */
} Speeds;

/* What they give each other, over the reduced mass. */
typedef struct {
    LaneVec2 impulse; /* m/s, on `b` */
    Lanes tangent;    /* m/s, its part along the tangent */
    Lanes rolling;    /* m²/s */
} Exchange;

INLINE LaneVec2 normals_of(const Batch *batch)
{
    return (LaneVec2){batch->normal_x, batch->normal_y};
}

INLINE LaneVec2 velocities_of(const Twist *twists, const uint32_t *four)
{
    return lanes_gather(&twists[four[0]].velocity, &twists[four[1]].velocity,
                        &twists[four[2]].velocity, &twists[four[3]].velocity);
}

/* The relative velocity, the spin of `a`, and the opposite of that of `b`. */
INLINE Lanes difference_of(const Batch *batch, const Twist *twists, unsigned lane)
{
    return twists[batch->a[lane]].lanes - lanes_swap_last_two(twists[batch->b[lane]].lanes);
}

INLINE Speeds speeds_of(const Batch *batch, const Twist *twists, GripKind grip)
{
    if (grip == GRIP_NONE) {
        const LaneVec2 a = velocities_of(twists, batch->a);
        const LaneVec2 b = velocities_of(twists, batch->b);
        return (Speeds){.relative = {a.x - b.x, a.y - b.y}};
    }
    const LaneMatrix parts =
        lanes_transpose(difference_of(batch, twists, 0), difference_of(batch, twists, 1),
                        difference_of(batch, twists, 2), difference_of(batch, twists, 3));
    return (Speeds){{parts.of[0], parts.of[1]}, parts.of[2], -parts.of[3]};
}

INLINE void take_from_twists(Twist *twists, const uint32_t *four, LaneVec2 velocity, Lanes spin,
                             GripKind grip)
{
    if (grip == GRIP_NONE) {
        lanes_take_from(velocity, &twists[four[0]].velocity, &twists[four[1]].velocity,
                        &twists[four[2]].velocity, &twists[four[3]].velocity);
        return;
    }
    const LaneMatrix changes = lanes_transpose_three(velocity.x, velocity.y, spin);
#pragma GCC unroll 4
    for (unsigned lane = 0; lane < LANES; lane++)
        twists[four[lane]].lanes -= changes.of[lane];
}

/* A free piston has its batch to itself, and yields along the normal only. */
INLINE void exchange_apply(const Exchange *exchange, const Batch *batch, Twist *twists, Style style)
{
    const LaneVec2 from_a = {exchange->impulse.x * batch->share,
                             exchange->impulse.y * batch->share};
    const LaneVec2 from_b = {from_a.x - exchange->impulse.x, from_a.y - exchange->impulse.y};
    Lanes moment_a = exchange->tangent * batch->arm_a;
    Lanes moment_b = exchange->tangent * batch->arm_b;
    if (style.grip == GRIP_ROLLING) {
        moment_a += exchange->rolling;
        moment_b -= exchange->rolling;
    }
    take_from_twists(twists, batch->a, from_a, moment_a * batch->turn_a, style.grip);
    if (style.kind == KIND_PAIR) {
        take_from_twists(twists, batch->b, from_b, moment_b * batch->turn_b, style.grip);
    } else if (__builtin_expect(batch->share[0] < 1, false)) {
        Vec2 *velocity = &twists[batch->b[0]].velocity;
        *velocity = vec2_sub(*velocity, (Vec2){from_b.x[0] * fabs(batch->normal_x[0]),
                                               from_b.y[0] * fabs(batch->normal_y[0])});
    }
}

/* The vector with these parts along `normal` and along that turned a quarter anticlockwise. */
INLINE LaneVec2 lanes_compose(LaneVec2 normal, Lanes along, Lanes across, GripKind grip)
{
    if (grip == GRIP_NONE)
        return (LaneVec2){normal.x * along, normal.y * along};
    return (LaneVec2){normal.x * along - normal.y * across, normal.y * along + normal.x * across};
}

/* Adds to an impulse, up to a limit either way. Returns what was added. */
INLINE Lanes accumulate_within(Lanes *impulse, Lanes change, Lanes limit)
{
    const Lanes added = lanes_lesser(lanes_greater(change, -*impulse - limit), limit - *impulse);
    *impulse += added;
    return added;
}

/* Adds `change` to the normal impulse, which can only push. Friction then stops the rolling and the
 * sliding, as far as that allows; the normal impulse does not alter them. */
INLINE Exchange exchange_of(Batch *batch, Speeds speeds, Lanes change, Friction friction,
                            Style style)
{
    const Lanes push = lanes_greater(change, -batch->normal_impulse);
    const Lanes load = batch->normal_impulse += push;
    Exchange exchange = {0};
    if (style.grip == GRIP_ROLLING) {
        exchange.rolling = accumulate_within(&batch->rolling_impulse,
                                             (speeds.spin_a - speeds.spin_b) * batch->rolling_share,
                                             batch->radius * friction.rolling * load);
        speeds.spin_a -= exchange.rolling * batch->turn_a;
        speeds.spin_b += exchange.rolling * batch->turn_b;
    }
    if (style.grip != GRIP_NONE) {
        const Lanes slip = lanes_cross(normals_of(batch), speeds.relative) +
                           (batch->arm_a * speeds.spin_a + batch->arm_b * speeds.spin_b);
        const Lanes share = style.kind == KIND_PAIR ? batch->slip_share * friction.over_relaxation
                                                    : batch->slip_share;
        exchange.tangent =
            accumulate_within(&batch->tangent_impulse, slip * share, batch->coefficient * load);
    }
    exchange.impulse = lanes_compose(normals_of(batch), push, exchange.tangent, style.grip);
    return exchange;
}

#endif
