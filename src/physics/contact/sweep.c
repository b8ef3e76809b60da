#include "physics/contact/sweep.h"

/* Each kernel is written once and inlined twice, with `wall` a constant. */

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

INLINE Parties parties_of(const Batch *batch, Ball *balls, bool wall)
{
    Parties parties = {0};
#pragma GCC unroll 4
    for (unsigned lane = 0; lane < LANES; lane++) {
        parties.a[lane] = ball_at(balls, batch->a_bytes[lane]);
        parties.b[lane] = wall ? NULL : ball_at(balls, batch->b_bytes[lane]);
    }
    parties.velocity_a = velocities_of(parties.a);
    if (!wall)
        parties.velocity_b = velocities_of(parties.b);
    return parties;
}

INLINE Lanes approach_speed(const Batch *batch, const Parties *parties)
{
    return (parties->velocity_a.x - parties->velocity_b.x) * batch->normal_x +
           (parties->velocity_a.y - parties->velocity_b.y) * batch->normal_y;
}

INLINE void apply_push(const Batch *batch, const Parties *parties, Lanes push, bool wall)
{
    const Lanes push_a = wall ? push : push * batch->share;
    const Lanes push_b = push - push_a;
    const LaneVec2 a = {parties->velocity_a.x - push_a * batch->normal_x,
                        parties->velocity_a.y - push_a * batch->normal_y};
    const LaneVec2 b = {parties->velocity_b.x + push_b * batch->normal_x,
                        parties->velocity_b.y + push_b * batch->normal_y};
    set_velocities(parties->a, a);
    if (!wall)
        set_velocities(parties->b, b);
}

/* A contact can only push, and only in the lanes that are `active`. */
INLINE void change_push(Batch *batch, const Parties *parties, Lanes change, LaneMask active,
                        bool wall)
{
    const Lanes before = batch->push;
    const Lanes after = lanes_where(active, lanes_greater(before + change, lanes_all(0)));
    batch->push = after;
    apply_push(batch, parties, after - before, wall);
}

/* Coulomb friction: stops the slide if the coefficient times the push allows. */
static void rub_floor(BatchList *list, World *world)
{
    for (size_t i = list->first_floor; world->rules.floor_friction > 0 && i < list->count; i++) {
        Batch *batch = &list->batches[i];
        Parties parties = parties_of(batch, world->balls, true);
        const Lanes most = batch->push * world->rules.floor_friction;
        const Lanes stopping = batch->slide - parties.velocity_a.x;
        const Lanes slide = lanes_greater(lanes_lesser(stopping, most), -most);
        parties.velocity_a.x += slide - batch->slide;
        batch->slide = slide;
        set_velocities(parties.a, parties.velocity_a);
    }
}

INLINE void warm_start_batch(Batch *batch, Ball *balls, double scale, bool wall)
{
    Parties parties = parties_of(batch, balls, wall);
    batch->push *= scale;
    if (wall) {
        batch->slide *= scale;
        parties.velocity_a.x += batch->slide;
    }
    apply_push(batch, &parties, batch->push, wall);
}

static void warm_start(BatchList *list, World *world, double scale)
{
    const BatchList contacts = *list;
    Ball *balls = world->balls;
    for (size_t i = 0; i < contacts.first_wall; i++)
        if (i < contacts.first_distant || !batch_is_idle(&contacts.batches[i]))
            warm_start_batch(&contacts.batches[i], balls, scale, false);
    for (size_t i = contacts.first_wall; i < contacts.count; i++)
        warm_start_batch(&contacts.batches[i], balls, scale, true);
}

INLINE void push_out_batch(Batch *batch, Ball *balls, const Spring *spring, bool wall)
{
    const Parties parties = parties_of(batch, balls, wall);
    const Lanes approach = approach_speed(batch, &parties);
    const Lanes easing = lanes_greater(batch->gap * spring->rate, lanes_all(-spring->fastest));
    const Lanes touching = (approach - easing) * (1 - spring->leak) - batch->push * spring->leak;
    /* A loaded contact that has opened a little may close again, but no further. */
    const Lanes open = approach - batch->gap * spring->per_substep;
    const LaneMask overlaps = batch->gap <= 0;
    change_push(batch, &parties, lanes_choose(overlaps, touching, open),
                overlaps | (batch->push > 0), wall);
}

static void push_out(BatchList *list, World *world, const Schedule *schedule)
{
    const BatchList contacts = *list;
    const Spring spring = schedule->spring;
    Ball *balls = world->balls;
    for (size_t i = 0; i < contacts.first_wall; i++)
        if (i < contacts.first_distant || !batch_is_idle(&contacts.batches[i]))
            push_out_batch(&contacts.batches[i], balls, &spring, false);
    for (size_t i = contacts.first_wall; i < contacts.count; i++)
        push_out_batch(&contacts.batches[i], balls, &spring, true);
    rub_floor(list, world);
}

INLINE Lanes nearest_copy(Lanes offset, double period)
{
    return offset - lanes_where(offset > period / 2, lanes_all(period)) +
           lanes_where(offset < -period / 2, lanes_all(period));
}

INLINE LaneVec2 offsets_of(const Parties *parties, const Rules *rules)
{
    const LaneVec2 a = positions_of(parties->a);
    const LaneVec2 b = positions_of(parties->b);
    const LaneVec2 offset = {b.x - a.x, b.y - a.y};
    if (rules->boundary != BOUNDARY_PERIODIC)
        return offset;
    return (LaneVec2){nearest_copy(offset.x, rules->size.x), nearest_copy(offset.y, rules->size.y)};
}

INLINE bool stays_idle(const Batch *batch, Ball *balls, const Rules *rules)
{
    if (!batch_is_idle(batch))
        return false;
    const Parties parties = parties_of(batch, balls, false);
    const LaneVec2 offset = offsets_of(&parties, rules);
    return lanes_bits(lanes_dot(offset, offset) <= batch->reach * batch->reach) == 0;
}

INLINE void measure_gap(Batch *batch, const Parties *parties, const Rules *rules, bool wall)
{
    if (wall) {
        batch->gap = batch->reach - lanes_dot(positions_of(parties->a),
                                              (LaneVec2){batch->normal_x, batch->normal_y});
        return;
    }
    LaneVec2 offset = offsets_of(parties, rules);
    /* Too small to change any other offset, this gives coincident centres a normal. */
    offset.x += 1e-150;
    const Lanes distance = lanes_sqrt(lanes_dot(offset, offset));
    const Lanes inverse = 1 / distance;
    batch->normal_x = offset.x * inverse;
    batch->normal_y = offset.y * inverse;
    batch->gap = distance - batch->reach;
}

/* Returns the lanes that may have had an impact, as bits. */
INLINE unsigned measure_batch(Batch *batch, Ball *balls, const Rules *rules,
                              const Schedule *schedule, bool relax, bool wall)
{
    const Parties parties = parties_of(batch, balls, wall);
    const LaneMask was_open = batch->gap > 0;
    const LaneMask loaded = batch->push > 0;
    measure_gap(batch, &parties, rules, wall);
    const Lanes approach = approach_speed(batch, &parties);
    const LaneMask closing = (batch->gap <= 0) & (was_open | (approach > schedule->least_speed));
    if (!relax)
        return lanes_bits(closing);
    const Lanes room = lanes_greater(batch->gap, lanes_all(0)) * schedule->spring.per_substep;
    change_push(batch, &parties, approach - room, loaded, wall);
    return lanes_bits(closing & ~loaded);
}

static size_t list_lanes(Slot *slots, size_t count, size_t batch, unsigned lanes)
{
    for (; lanes; lanes &= lanes - 1)
        slots[count++] = (Slot)(batch * LANES) + (Slot)__builtin_ctz(lanes);
    return count;
}

static size_t measure(BatchList *list, World *world, const Schedule *schedule, bool relax,
                      Slot *struck)
{
    const BatchList contacts = *list;
    const Schedule plan = *schedule;
    const Rules rules = world->rules;
    Ball *balls = world->balls;
    size_t count = 0;
    for (size_t i = 0; i < contacts.first_wall; i++)
        if (i < contacts.first_distant || !stays_idle(&contacts.batches[i], balls, &rules))
            count =
                list_lanes(struck, count, i,
                           measure_batch(&contacts.batches[i], balls, &rules, &plan, relax, false));
    for (size_t i = contacts.first_wall; i < contacts.count; i++)
        count = list_lanes(struck, count, i,
                           measure_batch(&contacts.batches[i], balls, &rules, &plan, relax, true));
    if (relax)
        rub_floor(list, world);
    return count;
}

const Sweeps LANES_VARIANT(sweeps) = {warm_start, push_out, measure};
