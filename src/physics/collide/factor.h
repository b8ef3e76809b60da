/* A sparse L D Lᵀ of the matrix that couples rows through their bodies. The rows are taken in order
 * of least degree, so a chain or a tree costs in proportion to its size. */
#ifndef CAROM_PHYSICS_COLLIDE_FACTOR_H
#define CAROM_PHYSICS_COLLIDE_FACTOR_H

#include "base/walk.h"
#include "physics/collide/rows.h"

/* Two rows that share a body, each as twice its index plus its end. */
typedef struct {
    uint32_t one, other;
    uint32_t entry;
} Coupling;

/* Starts as zeros. Rows are named by their step in the elimination, except in `order`. */
typedef struct {
    uint32_t count, entry_count, coupling_count;
    uint32_t *order;  /* the row of each step */
    uint32_t *starts; /* of each step's entries, and then their end */
    uint32_t *later;  /* for each entry, the later step that it couples with; ascending */
    double *entries, *inverse_pivots;
    Coupling *couplings;
    double *unknowns; /* scratch */
    double give;      /* 1/kg, added to each row's own entry */
} Factor;

/* Finds the order and the entries, which depend only on the rows' bodies. If so many rows share one
 * that the matrix is not sparse, it leaves the count at 0. */
void factor_analyse(Factor *factor, const Row *rows, uint32_t count, uint32_t body_count);

/* Takes only the rows that are free, and leaves out those that are redundant. */
void factor_compute(Factor *factor, const Row *rows, const RowBody *bodies);

/* Adds the impulses that bring the free rows to their targets. */
void factor_apply(Factor *factor, Row *rows, RowBody *bodies);

void factor_walk(Factor *factor, Walk *walk);
void factor_free(Factor *factor);

#endif
