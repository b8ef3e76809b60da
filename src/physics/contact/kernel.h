/* The impulses of one batch, in registers. Each function is inlined with `kind` and `rough`
 * constants. */
#ifndef CAROM_PHYSICS_CONTACT_KERNEL_H
#define CAROM_PHYSICS_CONTACT_KERNEL_H

#include "physics/contact/batch.h"

/* What a sweep works on. */
typedef struct {
    Ball *balls;
    Spin *spins;
    bool rolling; /* there is rolling friction */
} Bodies;

typedef struct {
    Batch *batch;
    Friction *friction;
    ConstraintKind kind;
    bool rough;
    Ball *a[LANES], *b[LANES];
    LaneVec2 velocity_a, velocity_b;
    Lanes spin_a, spin_b;
} Parties;

INLINE LaneVec2 velocities_of(Ball *const *balls)
{
    return lanes_gather(&balls[0]->velocity, &balls[1]->velocity, &balls[2]->velocity,
                        &balls[3]->velocity);
}

INLINE LaneVec2 positions_of(Ball *const *balls)
{
    return lanes_gather(&balls[0]->position, &balls[1]->position, &balls[2]->position,
                        &balls[3]->position);
}

INLINE void set_velocities(Ball *const *balls, LaneVec2 velocity)
{
    lanes_scatter(velocity, &balls[0]->velocity, &balls[1]->velocity, &balls[2]->velocity,
                  &balls[3]->velocity);
}

INLINE Ball *ball_at(Ball *balls, uint32_t bytes)
{
    return (Ball *)((char *)balls + bytes);
}

INLINE Lanes spins_of(const Spin *spins, const uint32_t *four)
{
    return (Lanes){spins[four[0]].rate, spins[four[1]].rate, spins[four[2]].rate,
                   spins[four[3]].rate};
}

INLINE void set_spins(Spin *spins, const uint32_t *four, Lanes rates)
{
#pragma GCC unroll 4
    for (unsigned lane = 0; lane < LANES; lane++)
        spins[four[lane]].rate = rates[lane];
}

INLINE Parties parties_load(const BatchList *list, size_t index, const Bodies *bodies,
                            ConstraintKind kind, bool rough)
{
    Batch *batch = &list->batches[index];
    Parties parties = {.batch = batch,
                       .kind = kind,
                       .rough = rough,
                       .friction = rough ? &list->frictions[index] : NULL};
#pragma GCC unroll 4
    for (unsigned lane = 0; lane < LANES; lane++) {
        parties.a[lane] = ball_at(bodies->balls, batch->a_bytes[lane]);
        parties.b[lane] =
            kind == CONSTRAINT_FIXTURE ? NULL : ball_at(bodies->balls, batch->b_bytes[lane]);
    }
    parties.velocity_a = velocities_of(parties.a);
    if (kind == CONSTRAINT_PAIR)
        parties.velocity_b = velocities_of(parties.b);
    if (rough)
        parties.spin_a = spins_of(bodies->spins, batch->a);
    if (rough && kind == CONSTRAINT_PAIR)
        parties.spin_b = spins_of(bodies->spins, batch->b);
    return parties;
}

INLINE void parties_store(const Parties *parties, const Bodies *bodies)
{
    set_velocities(parties->a, parties->velocity_a);
    if (parties->kind == CONSTRAINT_PAIR)
        set_velocities(parties->b, parties->velocity_b);
    if (parties->rough)
        set_spins(bodies->spins, parties->batch->a, parties->spin_a);
    if (parties->rough && parties->kind == CONSTRAINT_PAIR)
        set_spins(bodies->spins, parties->batch->b, parties->spin_b);
}

INLINE LaneVec2 parties_relative(const Parties *parties)
{
    return (LaneVec2){parties->velocity_a.x - parties->velocity_b.x,
                      parties->velocity_a.y - parties->velocity_b.y};
}

INLINE LaneVec2 parties_normal(const Parties *parties)
{
    return (LaneVec2){parties->batch->normal_x, parties->batch->normal_y};
}

INLINE LaneVec2 parties_tangent(const Parties *parties)
{
    return (LaneVec2){-parties->batch->normal_y, parties->batch->normal_x};
}

INLINE Lanes parties_approach(const Parties *parties)
{
    return lanes_dot(parties_relative(parties), parties_normal(parties));
}

/* Gives `b` the impulse, and `a` its opposite. */
INLINE void parties_exchange(Parties *parties, LaneVec2 direction, Lanes impulse)
{
    const Lanes impulse_a =
        parties->kind == CONSTRAINT_FIXTURE ? impulse : impulse * parties->batch->share;
    const Lanes impulse_b = impulse - impulse_a;
    parties->velocity_a.x -= impulse_a * direction.x;
    parties->velocity_a.y -= impulse_a * direction.y;
    if (parties->kind == CONSTRAINT_FIXTURE)
        return;
    parties->velocity_b.x += impulse_b * direction.x;
    parties->velocity_b.y += impulse_b * direction.y;
}

/* From each centre to where friction acts. That is one point for both balls, however they overlap,
 * so that angular momentum is kept. */
typedef struct {
    Lanes a, b;
} Arms;

INLINE Arms parties_arms(const Parties *parties)
{
    const Batch *batch = parties->batch;
    const Lanes radius = parties->friction->radius_a;
    if (parties->kind == CONSTRAINT_FIXTURE)
        return (Arms){radius, lanes_all(0)};
    const Lanes half_gap = lanes_lesser(batch->gap, radius) * 0.5;
    return (Arms){radius + half_gap, batch->reach - radius + half_gap};
}

INLINE void parties_rub(Parties *parties, Arms arms, Lanes impulse)
{
    parties_exchange(parties, parties_tangent(parties), impulse);
    parties->spin_a -= impulse * (arms.a * parties->friction->turn_a);
    if (parties->kind == CONSTRAINT_PAIR)
        parties->spin_b -= impulse * (arms.b * parties->friction->turn_b);
}

INLINE void parties_twist(Parties *parties, Lanes impulse)
{
    parties->spin_a -= impulse * parties->friction->turn_a;
    if (parties->kind == CONSTRAINT_PAIR)
        parties->spin_b += impulse * parties->friction->turn_b;
}

/* Adds to an impulse, up to a limit either way. Returns what was added. */
INLINE Lanes accumulate_within(Lanes *impulse, Lanes change, Lanes limit)
{
    const Lanes before = *impulse;
    *impulse = lanes_lesser(lanes_greater(before + change, -limit), limit);
    return *impulse - before;
}

/* Stops the rolling and the slip, as far as the normal impulse allows. */
INLINE void parties_grip(Parties *parties, const Bodies *bodies)
{
    Friction *friction = parties->friction;
    const Lanes load = parties->batch->normal_impulse;
    if (bodies->rolling)
        parties_twist(parties, accumulate_within(&friction->rolling_impulse,
                                                 (parties->spin_a - parties->spin_b) /
                                                     (friction->turn_a + friction->turn_b),
                                                 friction->rolling_arm * load));
    const Arms arms = parties_arms(parties);
    const Lanes slip = lanes_dot(parties_relative(parties), parties_tangent(parties)) +
                       (arms.a * parties->spin_a + arms.b * parties->spin_b);
    parties_rub(parties, arms,
                accumulate_within(&friction->tangent_impulse, slip * friction->slip_share,
                                  friction->coefficient * load));
}

/* A contact can only push, and only in the lanes that are `active`. Friction follows. */
INLINE void parties_push(Parties *parties, const Bodies *bodies, Lanes change, LaneMask active)
{
    const Lanes before = parties->batch->normal_impulse;
    const Lanes after = lanes_where(active, lanes_greater(before + change, lanes_all(0)));
    parties->batch->normal_impulse = after;
    parties_exchange(parties, parties_normal(parties), after - before);
    if (parties->rough)
        parties_grip(parties, bodies);
    parties_store(parties, bodies);
}

#endif
