/* Many impulses at once. Each row is one speed of two bodies, such as a contact's approach or slip,
 * and the impulse along it is to bring that to a target, as far as its bounds allow. That is the
 * least change of the velocities in the metric of mass. */
#ifndef CAROM_PHYSICS_COLLIDE_ROWS_H
#define CAROM_PHYSICS_COLLIDE_ROWS_H

#include "base/vec2.h"

#include <stddef.h>
#include <stdint.h>

/* Body 0 stands for all that is fixed, and is all zeros. */
typedef struct {
    Vec2 velocity;         /* m/s */
    double spin;           /* rad/s */
    double inverse_mass;   /* 1/kg */
    double inverse_moment; /* 1/(kg m²) */
} RowBody;

/* What one body adds to the row's speed. A positive impulse lowers that. */
typedef struct {
    uint32_t body;
    Vec2 direction;
    double arm; /* m */
} RowEnd;

typedef enum { ROW_FREE, ROW_AT_LOW, ROW_AT_HIGH } RowState;

typedef struct {
    RowEnd ends[2];
    double target;    /* m/s */
    double low, high; /* N s */
    double impulse;   /* N s, already given to the bodies */
    RowState state;   /* for a direct solve: the first guess, and then the answer */
    double mass, last_impulse, direction; /* the iterative solve's own */
} Row;

static inline double row_speed(const Row *row, const RowBody *bodies)
{
    double speed = 0;
    for (const RowEnd *end = row->ends; end < row->ends + 2; end++)
        speed += vec2_dot(end->direction, bodies[end->body].velocity) +
                 end->arm * bodies[end->body].spin;
    return speed;
}

/* How far a unit of impulse at one end lowers the speed of another end on the same body. */
static inline double row_coupling(const RowEnd *one, const RowEnd *other, const RowBody *bodies)
{
    const RowBody *body = &bodies[one->body];
    return vec2_dot(one->direction, other->direction) * body->inverse_mass +
           one->arm * other->arm * body->inverse_moment;
}

static inline double row_inverse_mass(const Row *row, const RowBody *bodies)
{
    return row_coupling(&row->ends[0], &row->ends[0], bodies) +
           row_coupling(&row->ends[1], &row->ends[1], bodies);
}

static inline void row_add_impulse(Row *row, RowBody *bodies, double impulse)
{
    row->impulse += impulse;
    for (const RowEnd *end = row->ends; end < row->ends + 2; end++) {
        RowBody *body = &bodies[end->body];
        body->velocity =
            vec2_add_scaled(body->velocity, end->direction, -impulse * body->inverse_mass);
        body->spin -= impulse * end->arm * body->inverse_moment;
    }
}

/* Sweeps by Gauss-Seidel, with the nonsmooth conjugate-gradient step of Silcowitz-Hansen, Niebe and
 * Erleben, until no speed changes by more than `tolerance`. Returns the sweeps that it took, which
 * are MOST_SWEEPS if it did not get there. */
unsigned rows_iterate(Row *rows, size_t count, RowBody *bodies, double tolerance);

#endif
