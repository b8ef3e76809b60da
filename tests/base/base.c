#include "base/color.h"
#include "base/number.h"
#include "base/output.h"
#include "base/random.h"
#include "base/text.h"
#include "shell.h"

#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

TEST(numbers_take_as_few_digits_as_read_back)
{
    ck_assert_str_eq(number_exact(0.1).text, "0.1");
    ck_assert_str_eq(number_exact(0.1 + 0.2).text, "0.30000000000000004");
    ck_assert_str_eq(number_exact(31415926).text, "31415926");
    ck_assert_str_eq(number_exact(5e-324).text, "5e-324");
    ck_assert_str_eq(number_exact(-0.0).text, "0");
    ck_assert_str_eq(number_exact(-NAN).text, "nan");
    Random random = {1};
    for (int i = 0; i < 5000; i++) {
        const double value =
            ldexp(random_between(&random, -1, 1), (int)random_below(&random, 600) - 300);
        ASSERT_NEAR(strtod(number_exact(value).text, NULL), value, 0);
    }
}
END_TEST

TEST(short_numbers_keep_whole_ones_whole)
{
    ck_assert_str_eq(number_short(240000, 3).text, "240000");
    ck_assert_str_eq(number_short(1e14, 3).text, "1e14");
    ck_assert_str_eq(number_short(3.14159, 3).text, "3.14");
    ck_assert_str_eq(number_beside(1e-17, 2, 3).text, "0");
}
END_TEST

TEST(only_whole_finite_decimals_parse)
{
    static const char *const bad[] = {"",      "nan", "inf", "0x10", "1.5abc",
                                      "1e999", "1,5", " 1",  "-"};
    double value;
    for (size_t i = 0; i < COUNT_OF(bad); i++)
        ck_assert_msg(!number_parse(bad[i], &value), "%s", bad[i]);
    ck_assert(number_parse("-.01", &value) && value == -0.01);
    ck_assert(number_parse("1E+3", &value) && value == 1000);
}
END_TEST

TEST(normal_draws_have_the_moments_of_a_gaussian)
{
    enum { DRAWS = 200000 };
    Random random = {7};
    double moments[5] = {0};
    for (int i = 0; i < DRAWS; i++) {
        const double x = random_normal(&random);
        for (int power = 1; power <= 4; power++)
            moments[power] += pow(x, power) / DRAWS;
    }
    ASSERT_NEAR(moments[1], 0, 0.01);
    ASSERT_NEAR(moments[2], 1, 0.015);
    ASSERT_NEAR(moments[4], 3, 0.1);
}
END_TEST

TEST(no_control_character_survives)
{
    char text[] = "a\033[2Jb\tc\xc2\x9b\xff caf\xc3\xa9";
    text_defuse(text);
    ck_assert_str_eq(text, "a?[2Jb c?? caf\xc3\xa9");
    ck_assert_int_eq(text_width("a\u4e16e\u0301"), 4);
}
END_TEST

TEST(trimming_takes_no_break_spaces_too)
{
    char text[] = "\u00a0\t a \u00e0\u202f \u00a0";
    ck_assert_str_eq(text_trim(text), "a \u00e0");
    ck_assert_str_eq(text_trim((char[]){" \t"}), "");
}
END_TEST

TEST(slips_count_a_swap_as_one)
{
    ck_assert_int_eq(text_slips("raduis", "radius"), 1);
    ck_assert_int_eq(text_slips("MAS", "mass"), 1);
    ck_assert_int_eq(text_slips("note", "name"), 2);
}
END_TEST

TEST(colours_read_back)
{
    Color color;
    for (size_t i = 0; color_name(i); i++) {
        Color again;
        ck_assert(color_parse(color_name(i), &color) &&
                  color_parse(color_text(color).text, &again));
        ck_assert_uint_eq(again, color);
    }
    ck_assert(color_parse("#FF8800", &color));
    ck_assert_str_eq(color_text(color).text, "#ff8800");
    ck_assert(!color_parse("#ff880", &color) && !color_parse("#ff88000", &color));
}
END_TEST

TEST(output_replaces_only_on_commit_and_keeps_links_and_modes)
{
    write_file("real", "old");
    ck_assert(chmod("real", 0640) == 0 && symlink("real", "link") == 0);
    Output output;
    Error error;
    ck_assert(output_open(&output, "link", &error));
    fputs("abandoned", output.stream);
    output_abandon(&output);
    ck_assert_str_eq(read_file("real"), "old");
    ck_assert(output_open(&output, "link", &error));
    fputs("new", output.stream);
    ck_assert(output_commit(&output, &error));
    ck_assert_str_eq(read_file("real"), "new");
    struct stat status;
    ck_assert(stat("real", &status) == 0 && (status.st_mode & 0777) == 0640);
    ck_assert_str_eq(output_of("ls"), "link\nreal\n");
}
END_TEST

static bool replace(const char *path)
{
    Output output;
    Error error;
    return output_open(&output, path, &error) && fputs("new", output.stream) >= 0 &&
           output_commit(&output, &error);
}

TEST(output_goes_through_links_to_a_file_that_is_not_there_yet)
{
    output_of("mkdir d && ln -s d/second first && ln -s real d/second && ln -s loop loop");
    ck_assert(replace("first") && !replace("loop"));
    ck_assert_str_eq(output_of("test -L first && test -L d/second && test -L loop && cat d/real"),
                     "new");
}
END_TEST

TEST(output_keeps_the_group)
{
    /* The user's last group, which is not the usual one if there are several. Root may give any. */
    write_file("shared", "old");
    output_of("chgrp 54321 shared || chgrp $(id -G | sed 's/.* //') shared");
    struct stat before;
    struct stat after;
    ck_assert(stat("shared", &before) == 0 && replace("shared") && stat("shared", &after) == 0);
    ck_assert_uint_eq(after.st_gid, before.st_gid);
}
END_TEST

/* As when memory runs out. */
TEST(exit_leaves_no_draft)
{
    const pid_t child = fork();
    if (child == 0) {
        Output outputs[2];
        Error error;
        if (output_open(&outputs[0], "a", &error) && output_open(&outputs[1], "b", &error))
            exit(EXIT_FAILURE);
        abort();
    }
    int status;
    ck_assert(waitpid(child, &status, 0) == child && WIFEXITED(status));
    ck_assert_str_eq(output_of("ls"), "");
}
END_TEST
