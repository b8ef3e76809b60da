#include "base/number.h"

#include "base/digits.h"
#include "base/scalar.h"

#include <float.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Some thousands of units in the last place, as errors add up from hit to hit. */
static const double ROUND_OFF = 1e-12;

static NumberText with_digits(double value, int digits)
{
    NumberText number = {"nan"};
    if (!isnan(value))
        snprintf(number.text, sizeof number.text, "%.*g", digits, value + 0.0); /* no "-0" */
    return number;
}

/* Eight digits as the bytes of a word, the first lowest: halved thrice, in all lanes at once. */
static inline uint64_t spread_digits(uint64_t whole)
{
    const uint64_t fours = whole / 10000 | whole % 10000 << 32;
    const uint64_t hundreds = fours * 10486 >> 20 & 0x0000007f0000007fU;
    const uint64_t twos = hundreds | (fours - 100 * hundreds) << 16;
    const uint64_t tens = twos * 103 >> 10 & 0x000f000f000f000fU;
    return tens | (twos - 10 * tens) << 8;
}

static inline void write_eight(char *text, uint64_t spread)
{
    spread += 0x3030303030303030U;
    const unsigned char bytes[] = {(uint8_t)spread,         (uint8_t)(spread >> 8),
                                   (uint8_t)(spread >> 16), (uint8_t)(spread >> 24),
                                   (uint8_t)(spread >> 32), (uint8_t)(spread >> 40),
                                   (uint8_t)(spread >> 48), (uint8_t)(spread >> 56)};
    memcpy(text, bytes, sizeof bytes);
}

/* Writes DBL_DECIMAL_DIG digits, and returns how many come before the trailing zeros. */
static inline int write_figures(char *text, uint64_t whole)
{
    const uint64_t eight = 100000000;
    const uint64_t middle = spread_digits(whole / eight % eight);
    const uint64_t last = spread_digits(whole % eight);
    *text = (char)('0' + whole / eight / eight);
    write_eight(text + 1, middle);
    write_eight(text + 9, last);
    return last ? 17 - __builtin_clzll(last) / 8 : middle ? 9 - __builtin_clzll(middle) / 8 : 1;
}

/* Lays it out as %g does, given DBL_DIG digits or as many more as there are. */
static char *write_digits(char *text, Digits digits)
{
    const uint64_t least = 10000000000000000U; /* with DBL_DECIMAL_DIG digits */
    int exponent = digits.exponent + DBL_DECIMAL_DIG - 1;
    for (; digits.whole < least / 10; exponent--)
        digits.whole *= 10;
    const bool one_short = digits.whole < least; /* too often so for a branch */
    digits.whole *= 1 + 9U * one_short;
    exponent -= one_short;
    if (exponent < 0 && exponent >= -4) {
        memcpy(text, "0.000", sizeof "0.000");
        text += 1 - exponent;
        return text + write_figures(text, digits.whole);
    }
    const int count = write_figures(text + 1, digits.whole);
    const bool plain = exponent >= 0 && (exponent < DBL_DIG || exponent < count);
    const int before = plain ? exponent + 1 : 1;
    char moved = '.';
    for (int i = before; i >= 0; i--) {
        const char figure = text[i];
        text[i] = moved;
        moved = figure;
    }
    text += count > before ? count + 1 : before;
    if (plain)
        return text;
    const int size = abs(exponent);
    *text++ = 'e';
    *text++ = exponent < 0 ? '-' : '+';
    if (size >= 100)
        *text++ = (char)('0' + size / 100);
    *text++ = (char)('0' + size / 10 % 10);
    *text++ = (char)('0' + size % 10);
    return text;
}

char *number_write_whole(char *text, uint32_t whole)
{
    char *end = text + 1;
    for (uint32_t rest = whole; rest >= 10; rest /= 10)
        end++;
    for (char *at = end; at > text; whole /= 10)
        *--at = (char)('0' + whole % 10);
    return end;
}

char *number_write(char *text, double value, int digits)
{
    value = number_round(value, digits);
    *text = '-';
    text += value < 0;
    const double size = fabs(value);
    if (!isfinite(size))
        return stpcpy(text, isnan(size) ? "nan" : "inf");
    if (size <= UINT32_MAX && size == (uint32_t)size)
        return number_write_whole(text, (uint32_t)size);
    return write_digits(text, digits_of(size));
}

NumberText number_exact(double value)
{
    NumberText number;
    *number_write(number.text, value, ALL_DIGITS) = '\0';
    return number;
}

NumberText number_short(double value, int digits)
{
    NumberText number = with_digits(value, digits);
    char *exponent = strchr(number.text, 'e');
    if (exponent && exponent[1] == '+' && fabs(value) < 1e7)
        return with_digits(round(value), 8);
    if (exponent) /* 1e-5 for 1e-05, and 1e14 for 1e+14 */
        snprintf(exponent, sizeof "e-308", "e%d", (int)strtol(exponent + 1, NULL, 10) % 1000);
    return number;
}

double number_round(double value, int digits)
{
    return digits == ALL_DIGITS ? value : strtod(with_digits(value, digits).text, NULL);
}

double number_denoise(double value, double scale)
{
    return fabs(value) < ROUND_OFF * scale ? 0 : value;
}

NumberText number_beside(double value, double scale, int digits)
{
    return number_short(number_denoise(value, scale), digits);
}

static inline const char *scan_digits(const char *text, uint64_t *whole)
{
    uint64_t sum = *whole;
    for (; *text >= '0' && *text <= '9'; text++)
        sum = 10 * sum + (uint64_t)(*text - '0');
    *whole = sum;
    return text;
}

/* The usual number, such as -12.5, with no exponent. NULL leaves it to strtod. */
static const char *scan_plain(const char *text, double *value)
{
    enum { MOST_DIGITS = 19 }; /* that 64 bits hold */
    const char *start = text + (*text == '-');
    Digits digits = {0};
    const char *point = scan_digits(start, &digits.whole);
    const char *fraction = point + (*point == '.');
    const char *end = scan_digits(fraction, &digits.whole);
    const char *leading = start;
    while (leading < end && (*leading == '0' || leading == point))
        leading++;
    if (point == start || end - leading > MOST_DIGITS || (*end && strchr("eExX", *end)))
        return NULL;
    digits.exponent = (int)(fraction - end);
    if (!digits_value(digits, value))
        return NULL;
    *value = start > text ? -*value : *value;
    return end;
}

const char *number_scan(const char *text, double *value)
{
    const char *rest = scan_plain(text, value);
    if (rest)
        return rest;
    char *end = NULL;
    *value = strtod(text, &end);
    /* strtod alone would also take blanks, hexadecimal, "inf" and "nan". */
    const bool decimal = end != text && end <= text + strspn(text, "0123456789+-.eE");
    return decimal && isfinite(*value) ? end : NULL;
}

bool number_parse(const char *text, double *value)
{
    const char *rest = number_scan(text, value);
    return rest && !*rest;
}
