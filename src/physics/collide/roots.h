/* When a gap that is a polynomial in time closes. It takes only arithmetic and square roots, so the
 * bits are the same everywhere. */
#ifndef CAROM_PHYSICS_COLLIDE_ROOTS_H
#define CAROM_PHYSICS_COLLIDE_ROOTS_H

enum { MOST_DEGREE = 4 };

typedef struct {
    double of[MOST_DEGREE + 1]; /* the coefficient of each power */
} Polynomial;

typedef struct {
    double times[MOST_DEGREE - 1]; /* in order */
    unsigned count;
} Closings;

/* In each stretch up to `limit` in which the gap shrinks, the first time that it is at most zero.
 * A dip of less than `tolerance` is round-off, and is passed over. Only a quadratic may have an
 * infinite limit. */
Closings roots_closings(const Polynomial *gap, double limit, double tolerance);

#endif
