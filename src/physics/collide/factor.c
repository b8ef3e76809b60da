#include "physics/collide/factor.h"

#include "base/memory.h"
#include "physics/collide/ordering.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_COUPLINGS_A_ROW = 32 };
/* Of its first value: a pivot that is left with less is round-off, and its row redundant. */
static const double REDUNDANT_PIVOT = 1e-10;

void factor_walk(Factor *factor, Walk *walk)
{
    WALK_ARRAY(walk, factor->order, factor->count);
    WALK_ARRAY(walk, factor->starts, (size_t)factor->count + 1);
    WALK_ARRAY(walk, factor->later, factor->entry_count);
    WALK_ARRAY(walk, factor->entries, factor->entry_count);
    WALK_ARRAY(walk, factor->inverse_pivots, factor->count);
    WALK_ARRAY(walk, factor->couplings, factor->coupling_count);
    WALK_PART(walk, factor->unknowns, 0, factor->count);
}

void factor_free(Factor *factor)
{
    factor_walk(factor, &(Walk){.kind = WALK_FREE});
    *factor = (Factor){0};
}

static const RowEnd *end_at(const Row *rows, uint32_t end)
{
    return &rows[end / 2].ends[end % 2];
}

/* Returns false if there are too many. */
static bool list_couplings(Factor *factor, const Row *rows, uint32_t count, uint32_t body_count)
{
    const size_t most = (size_t)MOST_COUPLINGS_A_ROW * count;
    uint32_t *last_of_body = memory_zeroed(body_count, sizeof *last_of_body); /* each plus 1 */
    uint32_t *previous = memory_zeroed(2 * (size_t)count, sizeof *previous);
    size_t capacity = 0;
    for (uint32_t end = 0; end < 2 * count && factor->coupling_count <= most; end++) {
        const uint32_t body = end_at(rows, end)->body;
        if (body == 0)
            continue;
        previous[end] = last_of_body[body];
        last_of_body[body] = end + 1;
        for (uint32_t other = previous[end]; other > 0; other = previous[other - 1]) {
            factor->couplings = memory_reserve(
                factor->couplings, &capacity, (size_t)factor->coupling_count + 1, sizeof(Coupling));
            factor->couplings[factor->coupling_count++] = (Coupling){end, other - 1, 0};
        }
    }
    free(last_of_body);
    free(previous);
    return factor->coupling_count <= most;
}

static uint32_t entry_of(const Factor *factor, uint32_t one, uint32_t other)
{
    const uint32_t first = one < other ? one : other;
    uint32_t entry = factor->starts[first];
    while (factor->later[entry] != one + other - first)
        entry++;
    return entry;
}

void factor_analyse(Factor *factor, const Row *rows, uint32_t count, uint32_t body_count)
{
    factor_free(factor);
    if (count == 0 || !list_couplings(factor, rows, count, body_count)) {
        factor_free(factor);
        return;
    }
    Pair *edges = memory_aligned(factor->coupling_count, sizeof *edges);
    for (uint32_t i = 0; i < factor->coupling_count; i++)
        edges[i] = (Pair){factor->couplings[i].one / 2, factor->couplings[i].other / 2};
    const Ordering ordering = ordering_of_least_degree(count, edges, factor->coupling_count);
    factor->count = count;
    factor->order = ordering.order;
    factor->starts = ordering.starts;
    factor->later = ordering.later;
    factor->entry_count = ordering.starts[count];
    factor->entries = memory_zeroed(factor->entry_count, sizeof *factor->entries);
    factor->inverse_pivots = memory_zeroed(count, sizeof *factor->inverse_pivots);
    factor->unknowns = memory_aligned(count, sizeof *factor->unknowns);
    for (uint32_t i = 0; i < factor->coupling_count; i++)
        factor->couplings[i].entry =
            entry_of(factor, ordering.steps[edges[i].a], ordering.steps[edges[i].b]);
    free(ordering.steps);
    free(edges);
}

/* Takes one step's column out of the later ones, whose entries include all of its own. */
static void eliminate(Factor *factor, uint32_t step, double *pivots)
{
    const uint32_t end = factor->starts[step + 1];
    const uint32_t *later = factor->later;
    double *entries = factor->entries;
    for (uint32_t i = factor->starts[step]; i < end; i++) {
        const double ratio = entries[i] * factor->inverse_pivots[step];
        pivots[later[i]] -= ratio * entries[i];
        uint32_t target = factor->starts[later[i]];
        for (uint32_t j = i + 1; j < end && ratio != 0; j++, target++) {
            while (later[target] != later[j])
                target++;
            entries[target] -= ratio * entries[j];
        }
        entries[i] = ratio;
    }
}

void factor_compute(Factor *factor, const Row *rows, const RowBody *bodies)
{
    double *pivots = factor->unknowns;
    memset(factor->entries, 0, factor->entry_count * sizeof *factor->entries);
    for (uint32_t i = 0; i < factor->coupling_count; i++) {
        const Coupling *coupling = &factor->couplings[i];
        factor->entries[coupling->entry] +=
            row_coupling(end_at(rows, coupling->one), end_at(rows, coupling->other), bodies);
    }
    for (uint32_t step = 0; step < factor->count; step++)
        pivots[step] = factor->inverse_pivots[step] =
            factor->give + row_inverse_mass(&rows[factor->order[step]], bodies);
    for (uint32_t step = 0; step < factor->count; step++) {
        const bool counts = rows[factor->order[step]].state == ROW_FREE &&
                            pivots[step] > REDUNDANT_PIVOT * factor->inverse_pivots[step];
        factor->inverse_pivots[step] = counts ? 1 / pivots[step] : 0;
        eliminate(factor, step, pivots);
    }
}

void factor_apply(Factor *factor, Row *rows, RowBody *bodies)
{
    double *unknowns = factor->unknowns;
    for (uint32_t step = 0; step < factor->count; step++) {
        const Row *row = &rows[factor->order[step]];
        unknowns[step] = row->state == ROW_FREE ? row_speed(row, bodies) - row->target : 0;
    }
    for (uint32_t step = 0; step < factor->count; step++)
        for (uint32_t i = factor->starts[step]; i < factor->starts[step + 1]; i++)
            unknowns[factor->later[i]] -= factor->entries[i] * unknowns[step];
    for (uint32_t step = factor->count; step-- > 0;) {
        double impulse = unknowns[step] * factor->inverse_pivots[step];
        for (uint32_t i = factor->starts[step]; i < factor->starts[step + 1]; i++)
            impulse -= factor->entries[i] * unknowns[factor->later[i]];
        unknowns[step] = impulse;
        row_add_impulse(&rows[factor->order[step]], bodies, impulse);
    }
}
