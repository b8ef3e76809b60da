#include "base/number.h"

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

NumberText number_exact(double value)
{
    /* %g drops trailing zeros, so DBL_DIG digits also find every shorter spelling. */
    for (int digits = isnormal(value) ? DBL_DIG : 1; digits < DBL_DECIMAL_DIG; digits++) {
        const NumberText number = with_digits(value, digits);
        if (strtod(number.text, NULL) == value)
            return number;
    }
    return with_digits(value, DBL_DECIMAL_DIG);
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

const char *number_scan(const char *text, double *value)
{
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
