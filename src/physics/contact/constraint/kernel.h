/* The impulses of one batch, in registers. Each function is inlined with a constant `style`. */
#ifndef CAROM_PHYSICS_CONTACT_CONSTRAINT_KERNEL_H
#define CAROM_PHYSICS_CONTACT_CONSTRAINT_KERNEL_H

#include "physics/contact/constraint/batch.h"

typedef enum { GRIP_NONE, GRIP_SLIDING, GRIP_ROLLING } GripKind; /* each includes those before */

typedef struct {
    ContactKind kind;
    GripKind grip;
} Style;

typedef struct {
    Batch *batch;
    Style style;
    Twist *a[LANES], *b[LANES];
    LaneVec2 velocity_a, velocity_b;
    Lanes spin_a, spin_b;
} Parties;

INLINE LaneVec2 velocities_of(Twist *const *four)
{
    return lanes_gather(&four[0]->velocity, &four[1]->velocity, &four[2]->velocity,
                        &four[3]->velocity);
}

INLINE Lanes spins_of(Twist *const *four)
{
    return lanes_gather(&four[0]->spin, &four[1]->spin, &four[2]->spin, &four[3]->spin).x;
}

INLINE void store_twists(Twist *const *four, LaneVec2 velocity, Lanes spin, GripKind grip)
{
    lanes_scatter(velocity, &four[0]->velocity, &four[1]->velocity, &four[2]->velocity,
                  &four[3]->velocity);
    if (grip != GRIP_NONE)
        lanes_scatter((LaneVec2){spin, spin}, &four[0]->spin, &four[1]->spin, &four[2]->spin,
                      &four[3]->spin);
}

INLINE Parties parties_load(Batch *batch, Twist *twists, Style style)
{
    Parties parties = {.batch = batch, .style = style};
#pragma GCC unroll 4
    for (unsigned lane = 0; lane < LANES; lane++) {
        parties.a[lane] = &twists[batch->a[lane]];
        parties.b[lane] = &twists[batch->b[lane]];
    }
    parties.velocity_a = velocities_of(parties.a);
    parties.velocity_b = velocities_of(parties.b);
    if (style.grip != GRIP_NONE)
        parties.spin_a = spins_of(parties.a);
    if (style.grip != GRIP_NONE && style.kind == KIND_PAIR)
        parties.spin_b = spins_of(parties.b);
    return parties;
}

/* Whether the fixture is a free piston. It then has the batch to itself. */
INLINE bool parties_yield(const Parties *parties)
{
    return __builtin_expect(parties->batch->share[0] < 1, false);
}

INLINE void parties_store(const Parties *parties)
{
    store_twists(parties->a, parties->velocity_a, parties->spin_a, parties->style.grip);
    if (parties->style.kind == KIND_PAIR)
        store_twists(parties->b, parties->velocity_b, parties->spin_b, parties->style.grip);
    else if (parties_yield(parties))
        parties->b[0]->velocity = (Vec2){parties->velocity_b.x[0], parties->velocity_b.y[0]};
}

INLINE LaneVec2 parties_relative(const Parties *parties)
{
    return (LaneVec2){parties->velocity_a.x - parties->velocity_b.x,
                      parties->velocity_a.y - parties->velocity_b.y};
}

/* The vector with these parts along `normal` and along that turned a quarter anticlockwise. */
INLINE LaneVec2 lanes_compose(LaneVec2 normal, Lanes along, Lanes across, GripKind grip)
{
    if (grip == GRIP_NONE)
        return (LaneVec2){normal.x * along, normal.y * along};
    return (LaneVec2){normal.x * along - normal.y * across, normal.y * along + normal.x * across};
}

/* Gives `b` the impulse, and `a` its opposite. */
INLINE void parties_exchange(Parties *parties, LaneVec2 impulse)
{
    if (parties->style.kind == KIND_FIXTURE && !parties_yield(parties)) {
        parties->velocity_a.x -= impulse.x;
        parties->velocity_a.y -= impulse.y;
        return;
    }
    const LaneVec2 to_a = {impulse.x * parties->batch->share, impulse.y * parties->batch->share};
    parties->velocity_a.x -= to_a.x;
    parties->velocity_a.y -= to_a.y;
    LaneVec2 to_b = {impulse.x - to_a.x, impulse.y - to_a.y};
    if (parties->style.kind == KIND_FIXTURE)
        to_b = (LaneVec2){to_b.x * lanes_magnitude(parties->batch->normal_x),
                          to_b.y * lanes_magnitude(parties->batch->normal_y)};
    parties->velocity_b.x += to_b.x;
    parties->velocity_b.y += to_b.y;
}

/* From each centre to where friction acts. That is one point for both balls, however they overlap,
 * so that angular momentum is kept. */
typedef struct {
    Lanes a, b;
} Arms;

INLINE Arms parties_arms(const Parties *parties)
{
    const Batch *batch = parties->batch;
    if (parties->style.kind == KIND_FIXTURE)
        return (Arms){batch->arm_a, lanes_all(0)};
    const Lanes half_gap = batch->gap * 0.5;
    return (Arms){batch->arm_a + half_gap, batch->reach - batch->arm_a + half_gap};
}

/* What a tangent impulse does to the spins. */
INLINE void parties_rub(Parties *parties, Arms arms, Lanes impulse)
{
    parties->spin_a -= impulse * (arms.a * parties->batch->turn_a);
    if (parties->style.kind == KIND_PAIR)
        parties->spin_b -= impulse * (arms.b * parties->batch->turn_b);
}

INLINE void parties_twist(Parties *parties, Lanes impulse)
{
    parties->spin_a -= impulse * parties->batch->turn_a;
    if (parties->style.kind == KIND_PAIR)
        parties->spin_b += impulse * parties->batch->turn_b;
}

/* Adds to an impulse, up to a limit either way. Returns what was added. */
INLINE Lanes accumulate_within(Lanes *impulse, Lanes change, Lanes limit)
{
    const Lanes before = *impulse;
    *impulse = lanes_lesser(lanes_greater(before + change, -limit), limit);
    return *impulse - before;
}

/* Adds `change` to the normal impulse, which can only push. Friction then stops the rolling and the
 * sliding, as far as that allows; the normal impulse does not alter them. */
INLINE void parties_push(Parties *parties, LaneVec2 normal, Lanes change, Lanes sliding)
{
    Batch *batch = parties->batch;
    const Lanes before = batch->normal_impulse;
    const Lanes load = batch->normal_impulse = lanes_greater(before + change, lanes_all(0));
    Lanes friction = lanes_all(0);
    if (parties->style.grip == GRIP_ROLLING)
        parties_twist(parties,
                      accumulate_within(&batch->rolling_impulse,
                                        (parties->spin_a - parties->spin_b) * batch->rolling_share,
                                        batch->rolling_arm * load));
    if (parties->style.grip != GRIP_NONE) {
        const Arms arms = parties_arms(parties);
        const Lanes slip = sliding + (arms.a * parties->spin_a + arms.b * parties->spin_b);
        friction = accumulate_within(&batch->tangent_impulse, slip * batch->slip_share,
                                     batch->coefficient * load);
        parties_rub(parties, arms, friction);
    }
    parties_exchange(parties, lanes_compose(normal, load - before, friction, parties->style.grip));
    parties_store(parties);
}

#endif
