/* Small arithmetic. Unlike fmin and fmax, these compile to one instruction. */
#ifndef CAROM_BASE_SCALAR_H
#define CAROM_BASE_SCALAR_H

#include <stdbool.h>
#include <stdint.h>

#define PI 3.14159265358979323846

/* For the parts of an inner loop that the compiler would think too large to inline. */
#define INLINE __attribute__((always_inline)) static inline

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

static inline double lesser(double a, double b)
{
    return a < b ? a : b;
}

static inline double greater(double a, double b)
{
    return a > b ? a : b;
}

/* NaN gives `low`, so the result is always safe to convert to an integer. */
static inline double clamp(double value, double low, double high)
{
    return lesser(greater(value, low), high);
}

/* A conditional that no compiler turns into a branch, for conditions that cannot be predicted. */
static inline uint32_t pick(bool condition, uint32_t yes, uint32_t no)
{
    return no ^ ((no ^ yes) & -(uint32_t)condition);
}

static inline int int_min(int a, int b)
{
    return a < b ? a : b;
}

static inline int int_max(int a, int b)
{
    return a > b ? a : b;
}

#endif
