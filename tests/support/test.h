/* TEST(name) { ... } END_TEST defines a Check test and adds it to its folder's suite. */
#ifndef CAROM_TESTS_TEST_H
#define CAROM_TESTS_TEST_H

#include "base/scalar.h"

#include <check.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void test_register(const TTest *test, int repeats);

/* Runs once for each `_i` below `repeats`. */
#define TEST_EACH(name, repeats)                                                                   \
    static const TTest *name;                                                                      \
    __attribute__((constructor)) static void register_##name(void)                                 \
    {                                                                                              \
        test_register(name, (int)(repeats));                                                       \
    }                                                                                              \
    START_TEST(name)

#define TEST(name) TEST_EACH(name, 1)

#define ASSERT_NEAR(got, want, tolerance) test_near(got, want, tolerance, #got, __LINE__)
#define ASSERT_HAS(text, part) test_has(text, part, 1, __LINE__)
#define ASSERT_LACKS(text, part) test_has(text, part, 0, __LINE__)

void test_near(double got, double want, double tolerance, const char *what, int line);
void test_has(const char *text, const char *part, int wanted, int line);

/* These give strings that last until the test ends. */
char *format(const char *pattern, ...) __attribute__((format(printf, 1, 2)));
char *read_file(const char *path);
char *source_path(const char *relative);

/* Frees a block when the test ends. */
void *keep(void *block);

/* Each test runs in an empty folder of its own. */
void write_file(const char *path, const char *text);

int count_of(const char *text, const char *part);

#endif
