#include "test.h"

#include "base/memory.h"
#include "base/text.h"

#include <ftw.h>
#include <stdarg.h>
#include <unistd.h>

enum { MOST_TESTS = 200, SECONDS_A_TEST = 240 };

static struct {
    const TTest *test;
    int repeats;
} tests[MOST_TESTS];
static int test_count;
static void **kept;
static size_t kept_count, kept_capacity;
static char scratch[] = "/tmp/carom-test-XXXXXX";

void test_register(const TTest *test, int repeats)
{
    tests[test_count].test = test;
    tests[test_count++].repeats = repeats;
}

void test_near(double got, double want, double tolerance, const char *what, int line)
{
    if (!(fabs(got - want) <= tolerance))
        ck_abort_msg("line %d: %s is %.17g, not %.17g within %g", line, what, got, want, tolerance);
}

void test_has(const char *text, const char *part, int wanted, int line)
{
    if ((strstr(text, part) != NULL) != wanted)
        ck_abort_msg("line %d: '%s' is %s in:\n%.3000s", line, part, wanted ? "not" : "wrongly",
                     text);
}

void *keep(void *block)
{
    kept = memory_reserve(kept, &kept_capacity, kept_count + 1, sizeof *kept);
    return kept[kept_count++] = block;
}

char *format(const char *pattern, ...)
{
    char *text = NULL;
    va_list arguments;
    va_start(arguments, pattern);
    if (vasprintf(&text, pattern, arguments) < 0)
        abort();
    va_end(arguments);
    return keep(text);
}

char *read_file(const char *path)
{
    FILE *file = fopen(path, "r");
    ck_assert_msg(file != NULL, "cannot read %s", path);
    char *text = NULL;
    size_t size = 0;
    const bool empty = getdelim(&text, &size, '\0', file) < 0;
    fclose(file);
    keep(text);
    return empty ? format("%s", "") : text;
}

char *source_path(const char *relative)
{
    return format("%s/%s", SOURCE_DIR, relative);
}

void write_file(const char *path, const char *text)
{
    FILE *file = fopen(path, "w");
    ck_assert_ptr_nonnull(file);
    fputs(text, file);
    fclose(file);
}

int count_of(const char *text, const char *part)
{
    int count = 0;
    for (const char *at = text; (at = strstr(at, part)); at += strlen(part))
        count++;
    return count;
}

static void enter_empty_folder(void)
{
    char *folder = format("%s/XXXXXX", scratch);
    ck_assert(mkdtemp(folder) && chdir(folder) == 0);
}

static void free_kept(void)
{
    while (kept_count > 0)
        free(kept[--kept_count]);
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *walk)
{
    return remove(path);
}

int main(int argc, char **argv)
{
    setenv("LC_ALL", "C.UTF-8", 1);
    setenv("PATH", format("%s:%s", BUILD_DIR, getenv("PATH")), 1);
    unsetenv("NO_COLOR");
    text_start();
    if (test_count == 0 || !mkdtemp(scratch))
        return EXIT_FAILURE;
    Suite *suite = suite_create(argv[0]);
    for (int i = 0; i < test_count; i++) {
        TCase *group = tcase_create(tests[i].test->name);
        tcase_add_checked_fixture(group, enter_empty_folder, free_kept);
        tcase_set_timeout(group, SECONDS_A_TEST);
        tcase_add_loop_test(group, tests[i].test, 0, tests[i].repeats);
        suite_add_tcase(suite, group);
    }
    SRunner *runner = srunner_create(suite);
    srunner_run_all(runner, CK_ENV);
    const bool passed = srunner_ntests_run(runner) > 0 && srunner_ntests_failed(runner) == 0;
    srunner_free(runner);
    nftw(scratch, remove_entry, 16, FTW_DEPTH | FTW_PHYS);
    return passed ? EXIT_SUCCESS : EXIT_FAILURE;
}
