/* Between doubles and decimal digits, several times faster than printf and strtod. */
#ifndef CAROM_BASE_DIGITS_H
#define CAROM_BASE_DIGITS_H

#include <stdbool.h>
#include <stdint.h>

/* The number whole × 10^exponent. */
typedef struct {
    uint64_t whole;
    int exponent;
} Digits;

/* A positive, finite value, rounded to the fewest digits that read back to it. Zeros may trail. */
Digits digits_of(double value);

/* The nearest double. Gives up on one that is not normal, and on what is all but a tie. */
bool digits_value(Digits digits, double *value);

#endif
