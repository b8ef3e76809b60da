#include "physics/collide/active_set.h"

/* Changing all wrong rows at once nearly always ends in a few turns, but may cycle. */
enum { MOST_TURNS = 24 };

static void put_at_bound(Row *row, RowBody *bodies)
{
    const double bound = row->state == ROW_AT_LOW ? row->low : row->high;
    if (row->state != ROW_FREE && row->impulse != bound) {
        row_add_impulse(row, bodies, bound - row->impulse);
        row->impulse = bound;
    }
}

static RowState right_state(const Row *row, const RowBody *bodies, double tolerance)
{
    if (row->state == ROW_FREE) {
        if (row->impulse >= row->low && row->impulse <= row->high)
            return ROW_FREE;
        const double excess = greater(row->low - row->impulse, row->impulse - row->high);
        return excess * row_inverse_mass(row, bodies) <= tolerance ? ROW_FREE
               : row->impulse < row->low                           ? ROW_AT_LOW
                                                                   : ROW_AT_HIGH;
    }
    const double excess = row_speed(row, bodies) - row->target;
    return (row->state == ROW_AT_LOW ? excess : -excess) > tolerance ? ROW_FREE : row->state;
}

unsigned active_set_solve(Factor *factor, bool *computed, Row *rows, uint32_t count,
                          RowBody *bodies, double tolerance)
{
    unsigned turns = 0;
    while (factor->count > 0 && turns++ < MOST_TURNS) {
        for (Row *row = rows; row < rows + count; row++)
            put_at_bound(row, bodies);
        if (!*computed)
            factor_compute(factor, rows, bodies);
        factor_apply(factor, rows, bodies);
        *computed = true;
        for (Row *row = rows; row < rows + count; row++) {
            const RowState state = right_state(row, bodies, tolerance);
            *computed &= state == row->state;
            row->state = state;
        }
        if (*computed)
            return turns;
    }
    turns += rows_iterate(rows, count, bodies, tolerance);
    for (Row *row = rows; row < rows + count; row++)
        row->state = row->impulse <= row->low    ? ROW_AT_LOW
                     : row->impulse >= row->high ? ROW_AT_HIGH
                                                 : ROW_FREE;
    return turns;
}
