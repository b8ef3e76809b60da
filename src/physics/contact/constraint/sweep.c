#include "physics/contact/constraint/sweep.h"

#include "physics/tolerances.h"

enum { BATCHES_AHEAD = 16 };

typedef enum { PASS_WARM_START, PASS_SOLVE, PASS_RELAX } Pass;

INLINE void warm_start_batch(Batch *batch, const Sweep *sweep, Style style, double scale)
{
    Exchange exchange = {0};
    if (style.grip != GRIP_NONE)
        exchange.tangent = batch->tangent_impulse *= scale;
    if (style.grip == GRIP_ROLLING)
        exchange.rolling = batch->rolling_impulse *= scale;
    batch->normal_impulse *= scale;
    exchange.impulse =
        lanes_compose(normals_of(batch), batch->normal_impulse, exchange.tangent, style.grip);
    exchange_apply(&exchange, batch, sweep->twists, style);
}

/* The overlap that the load accounts for. */
INLINE Lanes give_of(const Batch *batch, const Sweep *sweep, ContactKind kind)
{
    const Lanes load =
        kind == KIND_PAIR
            ? batch->normal_impulse
            : lanes_greater(batch->normal_impulse - batch->preload * sweep->substep, lanes_all(0));
    return load * (batch->compliance * sweep->give_time);
}

/* A contact that is only beginning to bear is not over-relaxed, as it would rebound. */
INLINE Lanes over_relaxed(const Batch *batch, const Sweep *sweep, ContactKind kind, Lanes change)
{
    if (kind == KIND_FIXTURE)
        return change;
    return lanes_lesser(change * sweep->over_relaxation, change + batch->normal_impulse);
}

/* m/s, the approach with which the gap stays as it should. */
INLINE Lanes target_of(const Batch *batch, const Sweep *sweep, ContactKind kind)
{
    const Lanes zero = lanes_all(0);
    const Lanes give = give_of(batch, sweep, kind);
    const Lanes open = lanes_greater(batch->gap, zero);
    /* Where there is no room, pushing harder would only store energy. */
    const Lanes excess = lanes_lesser(
        lanes_greater(open - batch->gap - give, lanes_all(sweep->least_excess)),
        lanes_greater(batch->radius * (2 * RESTING_OVERLAP) - give * sweep->lasting_scale, zero));
    const double rate = 1 / sweep->substep;
    return open * rate + batch->bend * sweep->substep - excess * (sweep->easing * rate);
}

INLINE void solve_batch(Batch *batch, const Sweep *sweep, Style style)
{
    const Speeds speeds = speeds_of(batch, sweep->twists, style.grip);
    const Lanes change =
        lanes_dot(speeds.relative, normals_of(batch)) - target_of(batch, sweep, style.kind);
    const Exchange exchange = exchange_of(
        batch, speeds, over_relaxed(batch, sweep, style.kind, change), sweep->friction, style);
    exchange_apply(&exchange, batch, sweep->twists, style);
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
    LaneVec2 offset = lanes_nearest_copies((LaneVec2){b.x - a.x, b.y - a.y}, sweep->period);
    offset.x += 0x1p-500; /* so coincident centres get +x, as in vec2_direction */
    const Lanes distance = lanes_sqrt(lanes_dot(offset, offset));
    return (Separation){offset, distance, 1 / distance};
}

/* Returns the impulse that turns half of the old one to the new normal. */
INLINE LaneVec2 measure_pairs(Batch *batch, const Separation *separation, GripKind grip)
{
    const LaneVec2 normal = {separation->offset.x * separation->inverse,
                             separation->offset.y * separation->inverse};
    const LaneVec2 half_turn = {(normal.x - batch->normal_x) * 0.5,
                                (normal.y - batch->normal_y) * 0.5};
    batch->normal_x = normal.x;
    batch->normal_y = normal.y;
    const Lanes gap = separation->distance - batch->reach;
    if (grip != GRIP_NONE) {
        const Lanes growth = (gap - batch->gap) * 0.5;
        batch->arm_a += growth;
        batch->arm_b += growth;
    }
    batch->gap = gap;
    return lanes_compose(half_turn, batch->normal_impulse, batch->tangent_impulse, grip);
}

typedef struct {
    Exchange exchange;
    Lanes sinking; /* as in a Remark */
} Relaxation;

INLINE Relaxation relaxation_of(Batch *batch, const Separation *separation, const Sweep *sweep,
                                Style style)
{
    const bool pairs = style.kind == KIND_PAIR;
    const Lanes former_gap = batch->gap;
    Speeds speeds = speeds_of(batch, sweep->twists, style.grip);
    const LaneVec2 turning = pairs ? measure_pairs(batch, separation, style.grip) : (LaneVec2){0};
    speeds.relative = (LaneVec2){speeds.relative.x - turning.x, speeds.relative.y - turning.y};
    const Lanes sliding = lanes_cross(normals_of(batch), speeds.relative);
    const Lanes change = lanes_dot(speeds.relative, normals_of(batch)) -
                         lanes_greater(batch->gap, lanes_all(0)) * (1 / sweep->substep);
    const Lanes sinking = lanes_greater((former_gap - batch->gap) * (1 / sweep->substep),
                                        lanes_where(batch->normal_impulse > 0, change));
    if (pairs)
        batch->bend = sliding * sliding * separation->inverse;
    Exchange exchange = exchange_of(batch, speeds, over_relaxed(batch, sweep, style.kind, change),
                                    sweep->friction, style);
    exchange.impulse = (LaneVec2){exchange.impulse.x + turning.x, exchange.impulse.y + turning.y};
    return (Relaxation){exchange, sinking};
}

/* One notable give shows that a pile is soft, and of those that call for no shorter substep at once
 * only the greatest rules. So each pair that is remarked on raises the bar for the rest. */
INLINE Remark *remark_on(const Batch *batch, Lanes sinking, Sweep *sweep, ContactKind kind,
                         Remark *remarks)
{
    const Lanes overlap = lanes_greater(sinking * sweep->sinking_time, lanes_all(0)) - batch->gap;
    const Lanes give = give_of(batch, sweep, kind);
    const LaneMask notable = ((batch->normal_impulse == 0) & (batch->gap > batch->band)) |
                             (overlap > batch->radius * sweep->notable_overlap) |
                             (give > batch->radius * sweep->notable_give);
    for (unsigned lanes = lanes_bits(notable); __builtin_expect(lanes != 0, false);
         lanes &= lanes - 1) {
        const int lane = __builtin_ctz(lanes);
        *remarks++ = (Remark){batch->neighbors[lane], sinking[lane]};
        const double share = give[lane] / batch->radius[lane];
        if (kind == KIND_PAIR && share > sweep->notable_give)
            sweep->notable_give = greater(sweep->ruling_give, lesser(share, sweep->urgent_give));
    }
    return remarks;
}

/* The batches of a colour share no ball, so each stage can be done for several before the next.
 * The processor then overlaps them, as it cannot with the long chain of all three stages. */
INLINE Remark *relax_color(const ColorSet *set, size_t stride, Sweep *sweep, Style style,
                           Remark *remarks)
{
    Separation separations[BATCHES_AHEAD];
    Relaxation relaxations[BATCHES_AHEAD];
    for (Batch *first = set->batches, *const end = color_end(set); first < end;) {
        const size_t count = (size_t)(end - first) < stride ? (size_t)(end - first) : stride;
        for (size_t i = 0; style.kind == KIND_PAIR && i < count; i++)
            separations[i] = separation_of(&first[i], sweep);
        for (size_t i = 0; i < count; i++)
            relaxations[i] = relaxation_of(&first[i], &separations[i], sweep, style);
        for (size_t i = 0; i < count; i++) {
            exchange_apply(&relaxations[i].exchange, &first[i], sweep->twists, style);
            remarks = remark_on(&first[i], relaxations[i].sinking, sweep, style.kind, remarks);
        }
        first += count;
    }
    return remarks;
}

INLINE Remark *pass_over(Sweep sweep, Pass pass, Style style, double scale, Remark *remarks)
{
    if (pass == PASS_RELAX) {
        /* Fixtures cannot raise the bar, as a wedge's give does not count. */
        if (style.kind == KIND_FIXTURE)
            sweep.notable_give = sweep.ruling_give;
        for (uint32_t colors = sweep.graph->used[style.kind]; colors; colors &= colors - 1) {
            const int color = __builtin_ctz(colors);
            remarks =
                relax_color(&sweep.graph->colors[style.kind][color],
                            color == CROWDED_COLOR ? 1 : BATCHES_AHEAD, &sweep, style, remarks);
        }
        return remarks;
    }
    FOR_EACH_BATCH (batch, sweep.graph, style.kind) {
        if (pass == PASS_WARM_START)
            warm_start_batch(batch, &sweep, style, scale);
        else
            solve_batch(batch, &sweep, style);
    }
    return remarks;
}

INLINE Remark *pass_over_kind(const Sweep *sweep, Pass pass, ContactKind kind, double scale,
                              Remark *remarks)
{
    if (sweep->graph->used[kind] == 0)
        return remarks;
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
