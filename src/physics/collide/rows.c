#include "physics/collide/rows.h"

#include "physics/tolerances.h"

typedef struct {
    double energy; /* J, twice that of the changes */
    double speed;  /* m/s, the greatest change */
} Residual;

static Residual sweep(Row *rows, size_t count, RowBody *bodies)
{
    Residual residual = {0, 0};
    for (Row *row = rows; row < rows + count; row++) {
        const double change = clamp((row_speed(row, bodies) - row->target) * row->mass,
                                    row->low - row->impulse, row->high - row->impulse);
        const double speed = change / row->mass;
        residual.energy += change * speed;
        residual.speed = greater(residual.speed, fabs(speed));
        row->last_impulse = row->impulse;
        row_add_impulse(row, bodies, change);
    }
    return residual;
}

/* Goes on along the former direction by `ratio`; or with 0, starts afresh. */
static void extrapolate(Row *rows, size_t count, RowBody *bodies, double ratio)
{
    for (Row *row = rows; row < rows + count; row++) {
        const double onward = ratio * row->direction;
        row->direction = onward + row->impulse - row->last_impulse;
        row_add_impulse(row, bodies, onward);
    }
}

unsigned rows_iterate(Row *rows, size_t count, RowBody *bodies, double tolerance)
{
    for (Row *row = rows; row < rows + count; row++) {
        row->mass = 1 / row_inverse_mass(row, bodies);
        row->direction = 0;
    }
    double last_energy = 0;
    for (unsigned sweeps = 1;; sweeps++) {
        const Residual residual = sweep(rows, count, bodies);
        if (residual.speed <= tolerance || sweeps == MOST_SWEEPS)
            return sweeps;
        extrapolate(rows, count, bodies,
                    residual.energy < last_energy ? residual.energy / last_energy : 0);
        last_energy = residual.energy;
    }
}
