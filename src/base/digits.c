/* digits_of follows R. Giulietti, "The Schubfach way to render doubles" (2020). */
#include "base/digits.h"

#include <float.h>
#include <string.h>

enum {
    FRACTION_BITS = DBL_MANT_DIG - 1,
    BIAS = DBL_MAX_EXP - 1,
    FARTHEST_POWER = 325, /* of ten, either way */
};

static const uint64_t HIDDEN_BIT = (uint64_t)1 << FRACTION_BITS;

typedef struct {
    uint64_t high, low;
} Wide;

static inline Wide multiply(uint64_t a, uint64_t b)
{
#ifdef __SIZEOF_INT128__
    return (Wide){(uint64_t)((__uint128_t)a * b >> 64), a * b};
#else
    const uint64_t low = (a & UINT32_MAX) * (b & UINT32_MAX);
    const uint64_t cross = (a >> 32) * (b & UINT32_MAX) + (low >> 32);
    const uint64_t other = (a & UINT32_MAX) * (b >> 32) + (cross & UINT32_MAX);
    return (Wide){(a >> 32) * (b >> 32) + (cross >> 32) + (other >> 32), a * b};
#endif
}

/* The upper 128 bits of the product's 192. */
static inline Wide multiply_wide(Wide a, uint64_t b)
{
    const Wide upper = multiply(a.high, b);
    const uint64_t low = upper.low + multiply(a.low, b).high;
    return (Wide){upper.high + (low < upper.low), low};
}

/* These two are rounded down, and exact over the range of doubles. */
static int log2_of_power_of_ten(int exponent)
{
    return (int)((exponent * INT64_C(14267572527)) >> 32);
}

static int log10_of_power_of_two(int exponent)
{
    return (int)((exponent * INT64_C(1292913986)) >> 32);
}

/* By long arithmetic, with the lowest limb first. Factors of two do not change the leading bits. */
static Wide work_out_power(int exponent)
{
    enum { LIMBS = 32, WIDE_LIMBS = 4 };
    uint32_t limbs[LIMBS] = {0};
    limbs[exponent < 0 ? LIMBS - 1 : WIDE_LIMBS] = 1;
    for (int step = 0; step < exponent; step++) {
        uint64_t carry = 0;
        for (int i = 0; i < LIMBS; i++, carry >>= 32)
            limbs[i] = (uint32_t)(carry += 5 * (uint64_t)limbs[i]);
    }
    for (int step = 0; step > exponent; step--) {
        uint64_t rest = 0;
        for (int i = LIMBS - 1; i >= 0; i--, rest %= 5)
            limbs[i] = (uint32_t)((rest = rest << 32 | limbs[i]) / 5);
    }
    Wide power = {0};
    for (int bit = 32 * LIMBS - 1; !(power.high >> 63); bit--)
        power = (Wide){power.high << 1 | power.low >> 63,
                       power.low << 1 | (limbs[bit / 32] >> bit % 32 & 1)};
    return (Wide){power.high + (power.low == UINT64_MAX), power.low + 1};
}

/* One more than the leading 128 bits of 10^exponent. A run needs few, so each is made when asked.
 */
static inline Wide power_of_ten(int exponent)
{
    static Wide powers[2 * FARTHEST_POWER + 1];
    Wide *power = &powers[exponent + FARTHEST_POWER];
    if (power->high == 0)
        *power = work_out_power(exponent);
    return *power;
}

/* Odd unless it is exact, so it compares with even numbers as the true product does. */
static inline uint64_t scale_to_odd(Wide power, uint64_t factor)
{
    const Wide product = multiply_wide(power, factor);
    return product.high | (product.low > 1);
}

/* The nearest multiple of `step`; of two, the even one. */
static inline uint64_t round_quarters(uint64_t quarters, uint64_t step)
{
    const uint64_t odd = quarters / (4 * step) & 1;
    return (quarters + 2 * step - 1 + odd) / (4 * step) * step;
}

Digits digits_of(double value)
{
    uint64_t bits;
    memcpy(&bits, &value, sizeof bits);
    const int biased = (int)(bits >> FRACTION_BITS);
    const uint64_t significand = (bits & (HIDDEN_BIT - 1)) | (biased > 0 ? HIDDEN_BIT : 0);
    const int binary = (biased > 0 ? biased : 1) - BIAS - FRACTION_BITS;
    /* What reads back lies within half a gap, and the gap below a power of two is halved. */
    const uint64_t quarters_below = significand == HIDDEN_BIT && biased > 1 ? 1 : 2;
    const uint64_t loses_ties = significand & 1;
    /* The gap is 1 to 10 units of the last digit. Only a power of two may need one digit more. */
    for (int exponent = log10_of_power_of_two(binary);; exponent--) {
        const Wide power = power_of_ten(-exponent);
        const int shift = binary + log2_of_power_of_ten(-exponent) + 1;
        const uint64_t middle = scale_to_odd(power, 4 * significand << shift);
        const uint64_t least =
            scale_to_odd(power, (4 * significand - quarters_below) << shift) + loses_ties;
        const uint64_t most = scale_to_odd(power, (4 * significand + 2) << shift) - loses_ties;
        const uint64_t shorter = round_quarters(middle, 10);
        const uint64_t longer = round_quarters(middle, 1);
        const uint64_t fits = 4 * shorter - least <= most - least;
        const uint64_t whole = longer + fits * (shorter - longer); /* a branch would be a toss-up */
        if (4 * whole >= least)
            return (Digits){whole, exponent};
    }
}

bool digits_value(Digits digits, double *value)
{
    if (digits.whole == 0 || digits.exponent < -FARTHEST_POWER || digits.exponent > FARTHEST_POWER)
        return false;
    const int zeros = __builtin_clzll(digits.whole);
    const Wide product = multiply_wide(power_of_ten(digits.exponent), digits.whole << zeros);
    const int carried = (int)(product.high >> 63);
    const int spare = 63 - DBL_MANT_DIG + carried;
    const uint64_t half = (uint64_t)1 << (spare - 1);
    const int biased = log2_of_power_of_ten(digits.exponent) + 63 - zeros + carried + BIAS;
    /* The product is less than 1 too large, so only this one could be on either side of a tie. */
    const bool doubtful = (product.high & (2 * half - 1)) == half && product.low == 0;
    if (doubtful || biased < 1 || biased >= 2 * BIAS)
        return false;
    const uint64_t significand = ((product.high >> (spare - 1)) + 1) >> 1;
    const uint64_t bits = ((uint64_t)biased << FRACTION_BITS) + significand - HIDDEN_BIT;
    memcpy(value, &bits, sizeof bits);
    return true;
}
