/* The printer and the parser of numbers, held against the C library's. */
#include "base/number.h"
#include "base/random.h"
#include "shell.h"

#include <float.h>

static NumberText printed_by_trial(double value)
{
    NumberText number;
    for (int digits = isnormal(value) ? DBL_DIG : 1; digits <= DBL_DECIMAL_DIG; digits++) {
        snprintf(number.text, sizeof number.text, "%.*g", digits, value + 0.0);
        if (strtod(number.text, NULL) == value)
            break;
    }
    return number;
}

static void check_scan(const char *text)
{
    char *end = NULL;
    const double wanted = strtod(text, &end);
    double value = NAN;
    if (number_scan(text, &value) != end || value != wanted || signbit(value) != signbit(wanted))
        ck_abort_msg("%s was read as %a", text, value);
}

static void check_both_ways(double value)
{
    const NumberText wanted = printed_by_trial(value);
    if (strcmp(number_exact(value).text, wanted.text) != 0)
        ck_abort_msg("%s was printed as %s", wanted.text, number_exact(value).text);
    if (isfinite(value))
        check_scan(wanted.text);
}

static void check_with_neighbours(double value)
{
    check_both_ways(value);
    check_both_ways(nextafter(value, 0));
    check_both_ways(-nextafter(value, HUGE_VAL));
}

TEST(numbers_at_the_edges_print_as_printf_would)
{
    for (int exponent = DBL_MIN_EXP - DBL_MANT_DIG; exponent < DBL_MAX_EXP; exponent++)
        check_with_neighbours(ldexp(1, exponent));
    for (int exponent = -323; exponent <= DBL_MAX_10_EXP; exponent++)
        check_with_neighbours(pow(10, exponent));
    for (int count = 0; count < 200; count++) {
        check_both_ways(count * DBL_TRUE_MIN);
        check_both_ways(0x1p50 + count / 4.0); /* ties in the last digit */
        check_both_ways(0x1p54 + count * 4);   /* the end of the gap is a shorter number */
    }
    check_with_neighbours(DBL_MAX);
    check_with_neighbours(UINT32_MAX);
    check_with_neighbours(1e23);
}
END_TEST

TEST(random_numbers_print_as_printf_would)
{
    Random random = {20};
    for (int i = 0; i < 5000; i++) {
        const double share = random_between(&random, -1, 1);
        check_both_ways(ldexp(share, (int)random_below(&random, 2090) - 1066));
        check_both_ways(ldexp(share, (int)random_below(&random, 80) - 20));
        check_both_ways(number_round(share * 1000, 1 + i % DBL_DECIMAL_DIG));
    }
}
END_TEST

TEST(numbers_scan_as_strtod_would)
{
    static const char *const texts[] = {"9007199254740993",
                                        "9007199254740995",
                                        "9007199254740993.001",
                                        "9999999999999999999",
                                        "18446744073709551617",
                                        "0.000000000000000000000000012",
                                        "0.99999999999999999",
                                        "-0",
                                        "007.50",
                                        "1..2",
                                        "5.",
                                        "2e",
                                        "2 m",
                                        "3/4"};
    for (size_t i = 0; i < COUNT_OF(texts); i++)
        check_scan(texts[i]);
}
END_TEST
