#include "base/number.h"

#include <float.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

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
    const NumberText number = with_digits(value, digits);
    if (strstr(number.text, "e+") && fabs(value) < 1e7)
        return with_digits(round(value), 8);
    return number;
}

NumberText number_beside(double value, double scale, int digits)
{
    return number_short(fabs(value) < 1e-9 * scale ? 0 : value, digits);
}

bool number_parse(const char *text, double *value)
{
    char *end = NULL;
    *value = strtod(text, &end);
    /* strtod alone would also take hexadecimal, "inf" and "nan". */
    return end != text && !*end && !text[strspn(text, "0123456789+-.eE")] && isfinite(*value);
}
