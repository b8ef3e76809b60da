#include "physics/contact/sweep.h"

/* Each kernel is written once and inlined for each kind, with `kind` a constant. */

typedef struct {
    Ball *a[LANES], *b[LANES];
    LaneVec2 velocity_a, velocity_b;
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

INLINE Parties parties_of(const Batch *batch, Ball *balls, ConstraintKind kind)
{
    Parties parties = {0};
#pragma GCC unroll 4
    for (unsigned lane = 0; lane < LANES; lane++) {
        parties.a[lane] = ball_at(balls, batch->a_bytes[lane]);
        parties.b[lane] = kind == CONSTRAINT_FIXTURE ? NULL : ball_at(balls, batch->b_bytes[lane]);
    }
    parties.velocity_a = velocities_of(parties.a);
    if (kind == CONSTRAINT_PAIR)
        parties.velocity_b = velocities_of(parties.b);
    return parties;
}

INLINE Lanes approach_speed(const Batch *batch, const Parties *parties)
{
    return (parties->velocity_a.x - parties->velocity_b.x) * batch->normal_x +
           (parties->velocity_a.y - parties->velocity_b.y) * batch->normal_y;
}

INLINE void apply_impulse(const Batch *batch, const Parties *parties, Lanes impulse,
                          ConstraintKind kind)
{
    const Lanes impulse_a = kind == CONSTRAINT_FIXTURE ? impulse : impulse * batch->share;
    const Lanes impulse_b = impulse - impulse_a;
    const LaneVec2 a = {parties->velocity_a.x - impulse_a * batch->normal_x,
                        parties->velocity_a.y - impulse_a * batch->normal_y};
    const LaneVec2 b = {parties->velocity_b.x + impulse_b * batch->normal_x,
                        parties->velocity_b.y + impulse_b * batch->normal_y};
    set_velocities(parties->a, a);
    if (kind == CONSTRAINT_PAIR)
        set_velocities(parties->b, b);
}

/* A contact can only push, and only in the lanes that are `active`. */
INLINE void change_impulse(Batch *batch, const Parties *parties, Lanes change, LaneMask active,
                           ConstraintKind kind)
{
    const Lanes before = batch->normal_impulse;
    const Lanes after = lanes_where(active, lanes_greater(before + change, lanes_all(0)));
    batch->normal_impulse = after;
    apply_impulse(batch, parties, after - before, kind);
}

INLINE void warm_start_batch(Batch *batch, Ball *balls, double scale, ConstraintKind kind)
{
    const Parties parties = parties_of(batch, balls, kind);
    batch->normal_impulse *= scale;
    apply_impulse(batch, &parties, batch->normal_impulse, kind);
}

static void warm_start(BatchList *list, World *world, double scale)
{
    const BatchList contacts = *list;
    Ball *balls = world->balls;
    for (size_t i = 0; i < contacts.distant_pairs.end; i++)
        if (i < contacts.close_pairs.end || !batch_is_idle(&contacts.batches[i]))
            warm_start_batch(&contacts.batches[i], balls, scale, CONSTRAINT_PAIR);
    for (size_t i = contacts.fixtures.first; i < contacts.fixtures.end; i++)
        warm_start_batch(&contacts.batches[i], balls, scale, CONSTRAINT_FIXTURE);
}

INLINE void push_out_batch(Batch *batch, Ball *balls, const SoftConstraint *spring,
                           Lanes surface_speed, ConstraintKind kind)
{
    const Parties parties = parties_of(batch, balls, kind);
    const Lanes approach = approach_speed(batch, &parties) - surface_speed;
    const Lanes sprung = (approach - batch->gap * spring->rate) * (1 - spring->leak) -
                         batch->normal_impulse * spring->leak;
    /* An overlap that is deeper than its load explains is eased out, or it would launch balls. */
    const Lanes touching =
        lanes_lesser(sprung, (approach - batch->gap * spring->easing) * (1 - spring->leak));
    /* A loaded contact that has opened a little may close again, but no further. */
    const Lanes open = approach - batch->gap * spring->per_substep;
    const LaneMask overlaps = batch->gap <= 0;
    change_impulse(batch, &parties, lanes_choose(overlaps, touching, open),
                   overlaps | (batch->normal_impulse > 0), kind);
}

static void push_out(BatchList *list, World *world, const Schedule *schedule)
{
    const BatchList contacts = *list;
    const SoftConstraint spring = schedule->spring;
    Ball *balls = world->balls;
    for (size_t i = 0; i < contacts.distant_pairs.end; i++)
        if (i < contacts.close_pairs.end || !batch_is_idle(&contacts.batches[i]))
            push_out_batch(&contacts.batches[i], balls, &spring, lanes_all(0), CONSTRAINT_PAIR);
    for (size_t i = contacts.fixtures.first; i < contacts.fixtures.end; i++)
        push_out_batch(&contacts.batches[i], balls, &spring, contacts.surface_speeds[i],
                       CONSTRAINT_FIXTURE);
}

INLINE LaneVec2 offsets_of(const Parties *parties, const Rules *rules)
{
    const LaneVec2 a = positions_of(parties->a);
    const LaneVec2 b = positions_of(parties->b);
    const LaneVec2 offset = {b.x - a.x, b.y - a.y};
    if (rules->boundary != BOUNDARY_PERIODIC)
        return offset;
    return (LaneVec2){lanes_nearest_copy(offset.x, rules->size.x),
                      lanes_nearest_copy(offset.y, rules->size.y)};
}

/* `graze` is the square of the most that one ball has moved past another. */
INLINE bool stays_idle(const Batch *batch, Ball *balls, const Rules *rules, double graze)
{
    if (!batch_is_idle(batch))
        return false;
    const Parties parties = parties_of(batch, balls, CONSTRAINT_PAIR);
    const LaneVec2 offset = offsets_of(&parties, rules);
    return lanes_bits(lanes_dot(offset, offset) <= batch->reach * batch->reach + graze) == 0;
}

INLINE void measure_gap(Batch *batch, const Parties *parties, const Rules *rules,
                        ConstraintKind kind)
{
    if (kind == CONSTRAINT_FIXTURE) {
        batch->gap = batch->reach - lanes_dot(positions_of(parties->a),
                                              (LaneVec2){batch->normal_x, batch->normal_y});
        return;
    }
    const LaneVec2 offset = offsets_of(parties, rules);
    const Lanes distance = lanes_sqrt(lanes_dot(offset, offset));
    const Lanes inverse = 1 / distance;
    /* Coincident centres get +x, as in vec2_direction. */
    const LaneMask apart = distance > 0;
    batch->normal_x = lanes_choose(apart, offset.x * inverse, lanes_all(1));
    batch->normal_y = lanes_where(apart, offset.y * inverse);
    batch->gap = distance - batch->reach;
}

/* Whether they have touched. Balls that graze may have parted again within the substep. */
INLINE LaneMask may_have_touched(const Batch *batch, const Parties *parties,
                                 const Schedule *schedule, ConstraintKind kind)
{
    const LaneVec2 relative = {parties->velocity_a.x - parties->velocity_b.x,
                               parties->velocity_a.y - parties->velocity_b.y};
    const Lanes reach =
        kind == CONSTRAINT_PAIR ? batch->reach : lanes_all(schedule->smallest_radius);
    return batch->gap * reach <=
           lanes_dot(relative, relative) * (schedule->substep * schedule->substep / 2);
}

/* Returns the lanes that may have had an impact, as bits. */
INLINE unsigned measure_batch(Batch *batch, Ball *balls, const Rules *rules,
                              const Schedule *schedule, bool relax, Lanes surface_speed,
                              ConstraintKind kind)
{
    const Parties parties = parties_of(batch, balls, kind);
    const LaneMask was_open = batch->gap > 0;
    const LaneMask loaded = batch->normal_impulse > 0;
    measure_gap(batch, &parties, rules, kind);
    const Lanes approach = approach_speed(batch, &parties) - surface_speed;
    const LaneMask closing = (was_open & may_have_touched(batch, &parties, schedule, kind)) |
                             ((batch->gap <= 0) & (approach > schedule->least_speed));
    if (!relax)
        return lanes_bits(closing);
    const Lanes room = lanes_greater(batch->gap, lanes_all(0)) * schedule->spring.per_substep;
    change_impulse(batch, &parties, approach - room, loaded, kind);
    return lanes_bits(closing & ~loaded);
}

static size_t list_lanes(Slot *slots, size_t count, size_t batch, unsigned lanes)
{
    for (; lanes; lanes &= lanes - 1)
        slots[count++] = (Slot)(batch * LANES) + (Slot)__builtin_ctz(lanes);
    return count;
}

static Measurement measure(BatchList *list, World *world, const Schedule *schedule,
                           double top_square, bool relax, Slot *suspects)
{
    const BatchList contacts = *list;
    const Schedule plan = *schedule;
    const Rules rules = world->rules;
    const double graze = 4 * top_square * plan.substep * plan.substep;
    Ball *balls = world->balls;
    size_t count = 0;
    Lanes least_gaps = lanes_all(0);
    Lanes top_impulses = lanes_all(0);
    for (size_t i = 0; i < contacts.distant_pairs.end; i++) {
        Batch *batch = &contacts.batches[i];
        if (i >= contacts.close_pairs.end && stays_idle(batch, balls, &rules, graze))
            continue;
        count = list_lanes(
            suspects, count, i,
            measure_batch(batch, balls, &rules, &plan, relax, lanes_all(0), CONSTRAINT_PAIR));
        least_gaps = lanes_lesser(least_gaps, batch->gap);
        top_impulses = lanes_greater(top_impulses, batch->normal_impulse);
    }
    for (size_t i = contacts.fixtures.first; i < contacts.fixtures.end; i++) {
        Batch *batch = &contacts.batches[i];
        count = list_lanes(suspects, count, i,
                           measure_batch(batch, balls, &rules, &plan, relax,
                                         contacts.surface_speeds[i], CONSTRAINT_FIXTURE));
        least_gaps = lanes_lesser(least_gaps, batch->gap);
        top_impulses = lanes_greater(top_impulses, batch->normal_impulse);
    }
    return (Measurement){count, {lanes_least(least_gaps)[0], lanes_greatest(top_impulses)}};
}

const Sweeps LANES_VARIANT(sweeps) = {warm_start, push_out, measure};
