#include "physics/contact/constraint/sweep.h"

#include "physics/tolerances.h"

enum { BATCHES_AHEAD = 16 };

typedef enum { PASS_WARM_START, PASS_SOLVE, PASS_RELAX } Pass;

INLINE LaneVec2 normals_of(const Batch *batch)
{
    return (LaneVec2){batch->normal_x, batch->normal_y};
}

INLINE Lanes lanes_cross(LaneVec2 a, LaneVec2 b)
{
    return a.x * b.y - a.y * b.x;
}

INLINE void warm_start_batch(Parties parties, double scale)
{
    Batch *batch = parties.batch;
    const GripKind grip = parties.style.grip;
    if (grip != GRIP_NONE)
        parties_rub(&parties, parties_arms(&parties), batch->tangent_impulse *= scale);
    if (grip == GRIP_ROLLING)
        parties_twist(&parties, batch->rolling_impulse *= scale);
    batch->normal_impulse *= scale;
    parties_exchange(&parties, lanes_compose(normals_of(batch), batch->normal_impulse,
                                             batch->tangent_impulse, grip));
    parties_store(&parties);
}

/* The overlap that the load accounts for. */
INLINE Lanes give_of(const Parties *parties, double substep)
{
    const Batch *batch = parties->batch;
    const Lanes load =
        parties->style.kind == KIND_PAIR
            ? batch->normal_impulse
            : lanes_greater(batch->normal_impulse - batch->preload * substep, lanes_all(0));
    return load * batch->compliance * substep;
}

/* A contact that is only beginning to bear is not over-relaxed, as it would rebound. */
INLINE Lanes over_relaxed(const Parties *parties, Lanes change)
{
    if (parties->style.kind == KIND_FIXTURE)
        return change;
    return change + lanes_lesser(change * (OVER_RELAXATION - 1), parties->batch->normal_impulse);
}

INLINE void solve_batch(Parties parties, const Sweep *sweep)
{
    const Batch *batch = parties.batch;
    const Lanes zero = lanes_all(0);
    const Lanes give = give_of(&parties, sweep->substep);
    const Lanes open = lanes_greater(batch->gap, zero);
    /* Where there is no room, pushing harder would only store energy. */
    const Lanes excess = lanes_lesser(
        lanes_greater(open - batch->gap - give, lanes_all(sweep->least_excess)),
        lanes_greater(batch->radius * RESTING_OVERLAP - give * sweep->lasting_scale, zero));
    const Lanes target =
        (open - excess * sweep->easing) * (1 / sweep->substep) + batch->bend * sweep->substep;
    const LaneVec2 normal = normals_of(batch);
    const LaneVec2 relative = parties_relative(&parties);
    parties_push(&parties, normal, over_relaxed(&parties, lanes_dot(relative, normal) - target),
                 lanes_cross(normal, relative));
}

INLINE LaneVec2 positions_of(const Chord *chords, const uint32_t *four)
{
    return lanes_gather(&chords[four[0]].end, &chords[four[1]].end, &chords[four[2]].end,
                        &chords[four[3]].end);
}

/* Between the centres, at the end of the substep. */
typedef struct {
    LaneVec2 offset;
    Lanes distance, inverse;
} Separation;

INLINE Separation separation_of(const Batch *batch, const Sweep *sweep)
{
    const LaneVec2 a = positions_of(sweep->chords, batch->a);
    const LaneVec2 b = positions_of(sweep->chords, batch->b);
    const LaneVec2 offset = lanes_nearest_copies((LaneVec2){b.x - a.x, b.y - a.y}, sweep->period);
    const Lanes distance = lanes_sqrt(lanes_dot(offset, offset));
    return (Separation){offset, distance, 1 / distance};
}

/* Returns one over the distances. */
INLINE Lanes measure_pairs(Parties *parties, const Separation *separation)
{
    Batch *batch = parties->batch;
    /* Coincident centres get +x, as in vec2_direction. */
    const LaneMask apart = separation->distance > 0;
    const Lanes inverse = lanes_where(apart, separation->inverse);
    const LaneVec2 normal = {lanes_choose(apart, separation->offset.x * inverse, lanes_all(1)),
                             separation->offset.y * inverse};
    const LaneVec2 half_turn = {(normal.x - batch->normal_x) * 0.5,
                                (normal.y - batch->normal_y) * 0.5};
    parties_exchange(parties, lanes_compose(half_turn, batch->normal_impulse,
                                            batch->tangent_impulse, parties->style.grip));
    batch->normal_x = normal.x;
    batch->normal_y = normal.y;
    batch->gap = separation->distance - batch->reach;
    return inverse;
}

INLINE Remark *relax_batch(Parties parties, const Sweep *sweep, const Separation *separation,
                           Remark *remarks)
{
    Batch *batch = parties.batch;
    const bool pairs = parties.style.kind == KIND_PAIR;
    const Lanes zero = lanes_all(0);
    const Lanes curvature = pairs ? measure_pairs(&parties, separation) : zero;
    const LaneVec2 normal = normals_of(batch);
    const LaneVec2 relative = parties_relative(&parties);
    const Lanes sliding = lanes_cross(normal, relative);
    const Lanes change =
        lanes_dot(relative, normal) - lanes_greater(batch->gap, zero) * (1 / sweep->substep);
    const Lanes sinking = lanes_where(batch->normal_impulse > 0, change);
    parties_push(&parties, normal, over_relaxed(&parties, change), sliding);

    const double longer = sweep->substep * sweep->notable_scale;
    const Lanes room = batch->radius + batch->gap * (1 / MOST_OVERLAP);
    const LaneMask loaded = batch->normal_impulse > 0;
    const LaneMask notable =
        (~loaded & (batch->gap > batch->band)) |
        (batch->gap < batch->radius * -sweep->notable_overlap) |
        (sinking * batch->radius * longer > room * batch->most_sinking) |
        (give_of(&parties, sweep->substep) > batch->radius * sweep->notable_give);
    if (pairs)
        batch->bend = sliding * sliding * curvature;
    for (unsigned lanes = lanes_bits(notable); __builtin_expect(lanes != 0, false);
         lanes &= lanes - 1)
        *remarks++ =
            (Remark){batch->neighbors[__builtin_ctz(lanes)], sinking[__builtin_ctz(lanes)]};
    return remarks;
}

/* The roots and quotients of several batches come first, so that nothing waits for them. */
INLINE Remark *relax_color(const ColorSet *set, const Sweep *sweep, Style style, Remark *remarks)
{
    Separation separations[BATCHES_AHEAD];
    for (Batch *first = set->batches, *const end = color_end(set); first < end;
         first += BATCHES_AHEAD) {
        const ptrdiff_t count = end - first < BATCHES_AHEAD ? end - first : BATCHES_AHEAD;
        for (ptrdiff_t i = 0; style.kind == KIND_PAIR && i < count; i++)
            separations[i] = separation_of(&first[i], sweep);
        for (ptrdiff_t i = 0; i < count; i++)
            remarks = relax_batch(parties_load(&first[i], sweep->twists, style), sweep,
                                  &separations[i], remarks);
        if (count < BATCHES_AHEAD)
            break;
    }
    return remarks;
}

INLINE Remark *pass_over(Sweep sweep, Pass pass, Style style, double scale, Remark *remarks)
{
    if (pass == PASS_RELAX) {
        for (uint32_t colors = sweep.graph->used[style.kind]; colors; colors &= colors - 1)
            remarks = relax_color(&sweep.graph->colors[style.kind][__builtin_ctz(colors)], &sweep,
                                  style, remarks);
        return remarks;
    }
    FOR_EACH_BATCH (batch, sweep.graph, style.kind) {
        const Parties parties = parties_load(batch, sweep.twists, style);
        if (pass == PASS_WARM_START)
            warm_start_batch(parties, scale);
        else
            solve_batch(parties, &sweep);
    }
    return remarks;
}

INLINE Remark *pass_over_kind(const Sweep *sweep, Pass pass, ContactKind kind, double scale,
                              Remark *remarks)
{
    if (sweep->grips[kind] == GRIP_NONE)
        return pass_over(*sweep, pass, (Style){kind, GRIP_NONE}, scale, remarks);
    if (sweep->grips[kind] == GRIP_SLIDING)
        return pass_over(*sweep, pass, (Style){kind, GRIP_SLIDING}, scale, remarks);
    return pass_over(*sweep, pass, (Style){kind, GRIP_ROLLING}, scale, remarks);
}

/* The fixtures go last, where they have the last word. */
INLINE Remark *pass_over_all(const Sweep *sweep, Pass pass, double scale, Remark *remarks)
{
    return pass_over_kind(sweep, pass, KIND_FIXTURE, scale,
                          pass_over_kind(sweep, pass, KIND_PAIR, scale, remarks));
}

static void warm_start(const Sweep *sweep, double scale)
{
    pass_over_all(sweep, PASS_WARM_START, scale, NULL);
}

static void solve(const Sweep *sweep)
{
    pass_over_all(sweep, PASS_SOLVE, 1, NULL);
}

static size_t relax(const Sweep *sweep, Remark *remarks)
{
    return (size_t)(pass_over_all(sweep, PASS_RELAX, 1, remarks) - remarks);
}

const Sweeps LANES_VARIANT(sweeps) = {warm_start, solve, relax};
