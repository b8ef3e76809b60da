#include "physics/contact/sweep.h"

#include "physics/contact/kernel.h"

static Bodies bodies_of(const World *world)
{
    return (Bodies){world->balls, world->spins, world->rules.rolling_friction > 0};
}

INLINE void warm_start_batch(Parties parties, const Bodies *bodies, double scale)
{
    parties_exchange(&parties, parties_normal(&parties), parties.batch->normal_impulse *= scale);
    if (parties.rough)
        parties_rub(&parties, parties_arms(&parties), parties.friction->tangent_impulse *= scale);
    if (parties.rough && bodies->rolling)
        parties_twist(&parties, parties.friction->rolling_impulse *= scale);
    parties_store(&parties, bodies);
}

INLINE void warm_start_all(BatchList list, Bodies bodies, double scale, bool rough)
{
    for (size_t i = 0; i < list.distant_pairs.end; i++)
        if (i < list.close_pairs.end || !batch_is_idle(&list.batches[i]))
            warm_start_batch(parties_load(&list, i, &bodies, CONSTRAINT_PAIR, rough), &bodies,
                             scale);
    for (size_t i = list.fixtures.first; i < list.fixtures.end; i++)
        warm_start_batch(parties_load(&list, i, &bodies, CONSTRAINT_FIXTURE, rough), &bodies,
                         scale);
}

static void warm_start(BatchList *list, World *world, double scale)
{
    if (list->frictions)
        warm_start_all(*list, bodies_of(world), scale, true);
    else
        warm_start_all(*list, bodies_of(world), scale, false);
}

INLINE void push_out_batch(Parties parties, const Bodies *bodies, const SoftConstraint *spring,
                           Lanes surface_speed)
{
    const Batch *batch = parties.batch;
    const Lanes approach = parties_approach(&parties) - surface_speed;
    const Lanes sprung = (approach - batch->gap * spring->rate) * (1 - spring->leak) -
                         batch->normal_impulse * spring->leak;
    /* An overlap that is deeper than its load explains is eased out, or it would launch balls. */
    const Lanes touching =
        lanes_lesser(sprung, (approach - batch->gap * spring->easing) * (1 - spring->leak));
    /* A loaded contact that has opened a little may close again, but no further. */
    const Lanes open = approach - batch->gap * spring->per_substep;
    const LaneMask overlaps = batch->gap <= 0;
    parties_push(&parties, bodies, lanes_choose(overlaps, touching, open),
                 overlaps | (batch->normal_impulse > 0));
}

INLINE void push_out_all(BatchList list, Bodies bodies, SoftConstraint spring, bool rough)
{
    for (size_t i = 0; i < list.distant_pairs.end; i++)
        if (i < list.close_pairs.end || !batch_is_idle(&list.batches[i]))
            push_out_batch(parties_load(&list, i, &bodies, CONSTRAINT_PAIR, rough), &bodies,
                           &spring, lanes_all(0));
    for (size_t i = list.fixtures.first; i < list.fixtures.end; i++)
        push_out_batch(parties_load(&list, i, &bodies, CONSTRAINT_FIXTURE, rough), &bodies, &spring,
                       list.surface_speeds[i]);
}

static void push_out(BatchList *list, World *world, const Schedule *schedule)
{
    if (list->frictions)
        push_out_all(*list, bodies_of(world), schedule->spring, true);
    else
        push_out_all(*list, bodies_of(world), schedule->spring, false);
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
INLINE bool stays_idle(const BatchList *list, size_t index, const Bodies *bodies,
                       const Rules *rules, double graze)
{
    const Batch *batch = &list->batches[index];
    if (!batch_is_idle(batch))
        return false;
    const Parties parties = parties_load(list, index, bodies, CONSTRAINT_PAIR, false);
    const LaneVec2 offset = offsets_of(&parties, rules);
    return lanes_bits(lanes_dot(offset, offset) <= batch->reach * batch->reach + graze) == 0;
}

INLINE void measure_gap(const Parties *parties, const Rules *rules)
{
    Batch *batch = parties->batch;
    if (parties->kind == CONSTRAINT_FIXTURE) {
        batch->gap = batch->reach - lanes_dot(positions_of(parties->a), parties_normal(parties));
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
INLINE LaneMask may_have_touched(const Parties *parties, const Schedule *schedule)
{
    const LaneVec2 relative = parties_relative(parties);
    const Lanes reach = parties->kind == CONSTRAINT_PAIR ? parties->batch->reach
                                                         : lanes_all(schedule->smallest_radius);
    return parties->batch->gap * reach <=
           lanes_dot(relative, relative) * (schedule->substep * schedule->substep / 2);
}

/* Returns the lanes that may have had an impact, as bits. */
INLINE unsigned measure_batch(Parties parties, const Bodies *bodies, const Rules *rules,
                              const Schedule *schedule, bool relax, Lanes surface_speed)
{
    const Batch *batch = parties.batch;
    const LaneMask was_open = batch->gap > 0;
    const LaneMask loaded = batch->normal_impulse > 0;
    measure_gap(&parties, rules);
    const Lanes approach = parties_approach(&parties) - surface_speed;
    const LaneMask closing = (was_open & may_have_touched(&parties, schedule)) |
                             ((batch->gap <= 0) & (approach > schedule->least_speed));
    if (!relax)
        return lanes_bits(closing);
    const Lanes room = lanes_greater(batch->gap, lanes_all(0)) * schedule->spring.per_substep;
    parties_push(&parties, bodies, approach - room, loaded);
    return lanes_bits(closing & ~loaded);
}

static size_t list_lanes(Slot *slots, size_t count, size_t batch, unsigned lanes)
{
    for (; lanes; lanes &= lanes - 1)
        slots[count++] = (Slot)(batch * LANES) + (Slot)__builtin_ctz(lanes);
    return count;
}

INLINE Measurement measure_all(BatchList list, const World *world, Schedule schedule,
                               double top_square, bool relax, Slot *suspects, bool rough)
{
    const Bodies bodies = bodies_of(world);
    const Rules rules = world->rules;
    const double graze = 4 * top_square * schedule.substep * schedule.substep;
    size_t count = 0;
    Lanes least_gaps = lanes_all(0);
    Lanes top_impulses = lanes_all(0);
    for (size_t i = 0; i < list.distant_pairs.end; i++) {
        if (i >= list.close_pairs.end && stays_idle(&list, i, &bodies, &rules, graze))
            continue;
        count = list_lanes(suspects, count, i,
                           measure_batch(parties_load(&list, i, &bodies, CONSTRAINT_PAIR, rough),
                                         &bodies, &rules, &schedule, relax, lanes_all(0)));
        least_gaps = lanes_lesser(least_gaps, list.batches[i].gap);
        top_impulses = lanes_greater(top_impulses, list.batches[i].normal_impulse);
    }
    for (size_t i = list.fixtures.first; i < list.fixtures.end; i++) {
        count =
            list_lanes(suspects, count, i,
                       measure_batch(parties_load(&list, i, &bodies, CONSTRAINT_FIXTURE, rough),
                                     &bodies, &rules, &schedule, relax, list.surface_speeds[i]));
        least_gaps = lanes_lesser(least_gaps, list.batches[i].gap);
        top_impulses = lanes_greater(top_impulses, list.batches[i].normal_impulse);
    }
    return (Measurement){count, {lanes_least(least_gaps)[0], lanes_greatest(top_impulses)}};
}

static Measurement measure(BatchList *list, World *world, const Schedule *schedule,
                           double top_square, bool relax, Slot *suspects)
{
    return list->frictions
               ? measure_all(*list, world, *schedule, top_square, relax, suspects, true)
               : measure_all(*list, world, *schedule, top_square, relax, suspects, false);
}

const Sweeps LANES_VARIANT(sweeps) = {warm_start, push_out, measure};
