#include "shell.h"

TEST_EACH(text_into_a_file_named_as_an_image_gets_a_warning, 4)
{
    const char *name = (const char *[]){"a.png", "a.svg", "a.PDF", "a.gif"}[_i];
    const Outcome outcome = shell(format("carom pair -r summary -t 0 -o %s", name));
    ck_assert_int_eq(outcome.status, 0);
    ASSERT_HAS(outcome.err, "--report picture");
    ASSERT_HAS(read_file(name), "balls 2\n");
    ck_assert_str_eq(shell("carom pair -r summary -t 0 -o a.png.txt").err, "");
}
END_TEST

static const char *const refusals[][2] = {
    {"", "ends in .svg, .pdf or .png"},
    {"-o a.txt", "ends in .svg, .pdf or .png"},
    {"-o a.gif", "ends in .svg, .pdf or .png"},
    {"-o a.png --pixels 8193x100", "at most 8192"},
    {"-o a.png --pixels 100x15", "at least 16"},
    {"-o a.png --pixels 100", "such as 960x540"},
#ifdef HAVE_IMAGES
    {"-o a.png --every 1e-4", "100000 exposures, past the limit of 10000"},
    {"-o a.png -n 100 --every 0.004", "250000 ghosts, past the limit of 200000"},
#endif
};

TEST_EACH(a_picture_that_cannot_be_made_is_refused, COUNT_OF(refusals))
{
    const Outcome outcome = shell(format("carom gas -r picture %s", refusals[_i][0]));
    ck_assert_int_eq(outcome.status, 2);
    ASSERT_HAS(outcome.err, refusals[_i][1]);
    ck_assert_str_eq(output_of("ls -A | grep 'a\\.' || true"), "");
}
END_TEST

#ifndef HAVE_IMAGES

TEST(without_the_libraries_it_says_what_to_install)
{
    const Outcome outcome = shell("carom -r picture -o a.png");
    ck_assert_int_eq(outcome.status, 1);
    ASSERT_HAS(outcome.err, "install cairo, pango and cgif");
}
END_TEST

#else

#include "base/color.h"
#include "scene/builtin.h"

#include <cairo.h>

/* At the usual size this box is drawn at 100 pixels a metre, in the middle. */
#define BOX "[world]\nwidth=8\nheight=4.44\n"
#define RED_BALL "[ball]\nx=2\ny=1\nradius=0.5\ncolor=#c02020\n"

enum { RED = 0xc02020, WHITE = 0xffffff };

static void take_picture(const char *scene, const char *options)
{
    write_file("s", scene);
    output_of(format("carom s -r picture -o a.png -t 0 %s", options));
}

static Color color_at(double x, double y)
{
    cairo_surface_t *image = cairo_image_surface_create_from_png("a.png");
    ck_assert_int_eq(cairo_image_surface_get_width(image), 960);
    ck_assert_int_eq(cairo_image_surface_get_height(image), 540);
    const uint32_t *pixels = (const uint32_t *)cairo_image_surface_get_data(image);
    const Color color = pixels[960 * (int)(492 - 100 * y) + (int)(80 + 100 * x)] & 0xffffff;
    cairo_surface_destroy(image);
    return color;
}

static bool is_reddish(Color color)
{
    const Channels c = color_split(color);
    return c.red > c.green + 10 && c.red > c.blue + 10;
}

TEST(a_ball_is_where_the_world_says_in_its_colour)
{
    take_picture(BOX RED_BALL "vy=1\n[ball]\nx=6\ny=3\nradius=0.2\ncolor=#2040c0\n",
                 "-t 2 -s ball1.mass=1 -s ball2.mass=1");
    ck_assert_uint_eq(color_at(2, 3), RED);
    ck_assert_uint_eq(color_at(6, 3), 0x2040c0);
    ck_assert_uint_eq(color_at(2, 1), WHITE);
    ck_assert(is_reddish(color_at(2.48, 3)) && is_reddish(color_at(1.52, 3)));
    ck_assert_uint_eq(color_at(2.52, 3), WHITE);
    ck_assert_uint_eq(color_at(1.48, 3), WHITE);
    ck_assert_int_gt(color_split(color_at(1.8, 3.2)).green,
                     color_split(color_at(2.3, 2.7)).green + 80);
    ck_assert_int_lt(color_split(color_at(2, 3.7)).red, 128); /* the arrow */
}
END_TEST

TEST(the_dark_theme_has_dark_paper)
{
    take_picture(BOX RED_BALL, "--theme dark");
    ck_assert_uint_eq(color_at(5, 2), 0x121212);
    take_picture(BOX RED_BALL, "--theme terminal");
    ck_assert_uint_eq(color_at(5, 2), WHITE);
}
END_TEST

TEST(ghosts_stand_at_each_flash_and_fade_with_age)
{
    take_picture(BOX RED_BALL "vx=1\n", "-t 4.5 --every 1.5");
    ck_assert(is_reddish(color_at(2, 0.8)) && is_reddish(color_at(3.5, 0.8)));
    ck_assert_int_gt(color_split(color_at(2, 0.8)).green, color_split(color_at(5, 0.8)).green);
    ck_assert_uint_eq(color_at(2.75, 0.8), WHITE);
    take_picture(BOX RED_BALL "vx=1\n", "-t 4.5 --every 1.5 --from 3");
    ck_assert_uint_eq(color_at(3.5, 0.8), WHITE);
    ck_assert(is_reddish(color_at(5, 0.8)));
}
END_TEST

/* The wall comes down behind the ball, and its top stands throughout. */
TEST(no_ghost_passes_through_a_solid_wall)
{
    take_picture(
        BOX
        "[ball]\nx=1\ny=1\nvx=2\nradius=0.2\n[wall]\npoints=3,4 3,3\nthickness=0.2\ncolor=#c02020\n"
        "[event]\ntime=2\nset=wall1.points=3,4 3,0\n",
        "-t 2.5 --every 0.25");
    ck_assert_uint_eq(color_at(3, 3.5), RED);
    ck_assert_uint_ne(color_at(3, 2), WHITE);
    for (int i = 0; i < 20; i++)
        ck_assert_uint_ne(color_at(3, 0.5 + i / 10.0), RED);
}
END_TEST

TEST(arrows_of_force_can_be_asked_for)
{
    write_file("s", BOX "gravity=10\n" RED_BALL);
    ASSERT_HAS(output_of("carom s -r frame -t 0 --arrows forces"), "weight");
    output_of("carom s -r picture -t 0 -o a.png && carom s -r picture -t 0 --arrows forces -o "
              "b.png && ! cmp a.png b.png");
    take_picture(BOX RED_BALL "vy=1\n", "--arrows none");
    ck_assert_uint_eq(color_at(2, 1.7), WHITE);
}
END_TEST

TEST(a_ball_across_a_periodic_edge_shows_on_both_sides)
{
    take_picture(BOX "boundary=periodic\n[ball]\nx=0.1\ny=1\nradius=0.5\ncolor=red\n", "");
    ck_assert(is_reddish(color_at(0.3, 1)) && is_reddish(color_at(7.8, 1)));
    ck_assert_uint_eq(color_at(-0.2, 1), WHITE);
}
END_TEST

TEST(a_spoke_turns_anticlockwise_with_its_ball)
{
    take_picture(BOX RED_BALL "spin=1.5707963\n", "-t 1");
    ck_assert_int_lt(color_split(color_at(1.7, 1)).red, 30);
    ck_assert(is_reddish(color_at(2.3, 1)) && is_reddish(color_at(2, 1.3)));
}
END_TEST

static const struct {
    const char *part;
    double on[2], off[2];
} parts[] = {
    {"[peg]\nx=5\ny=2\nradius=0.3\n", {5.25, 2}, {5.35, 2}},
    {"[peg]\nx=5\ny=-999999.8\nradius=1e6\n", {5, 0.15}, {5, 0.25}},
    {"[wall]\npoints=4,1 6,3\n", {5, 2}, {5, 2.2}},
    {"[wall]\npoints=-1e6,3 1e6,3\n", {5, 3}, {5, 2.8}},
    {"[arc]\nx=5\ny=2\nradius=1\nfrom=0\nto=180\n", {5, 3}, {5, 1}},
    {"[arc]\nx=5\ny=2\nradius=1\nfrom=90\nto=0\n", {4, 2}, {5.7, 2.7}},
    {"[arc]\nx=5\ny=-999997\nradius=1e6\nfrom=0\nto=360\n", {5, 3}, {5, 2.8}},
    {"[pocket]\nx=5\ny=2\nradius=0.5\n", {5, 2}, {5.6, 2}},
    {"[link]\na=1\nx=2\ny=4\n", {2, 3}, {2.2, 3}},
};

TEST_EACH(the_apparatus_is_where_the_scene_says, COUNT_OF(parts))
{
    take_picture(format(BOX RED_BALL "%s", parts[_i].part), "");
    ck_assert_uint_ne(color_at(parts[_i].on[0], parts[_i].on[1]), WHITE);
    ck_assert_uint_eq(color_at(parts[_i].off[0], parts[_i].off[1]), WHITE);
}
END_TEST

TEST(titles_and_names_never_become_markup)
{
    write_file("s", BOX "title=<script>&\"é\n" RED_BALL "name=</svg><b>\n");
    const char *svg = output_of("carom s -r picture -o a.svg --pixels 640x360 && cat a.svg");
    ASSERT_HAS(svg, "viewBox=\"0 0 640 360\"");
    ASSERT_LACKS(svg, "<script");
    ASSERT_LACKS(svg, "<image");
    ck_assert_int_eq(count_of(svg, "</svg>"), 1);
    ck_assert_str_eq(output_of("carom s -r picture -o a.pdf && head -c 4 a.pdf"), "%PDF");
}
END_TEST

TEST_EACH(a_noncharacter_is_drawn_as_a_replacement, 3)
{
    const char *name = (const char *[]){"a.png", "a.svg", "a.pdf"}[_i];
    write_file("a.ini", "[world]\ntitle=\xef\xbf\xbf\xef\xb7\x90\n[ball]\nname=\xf4\x8f\xbf\xbf\n");
    write_file("b.ini", "[world]\ntitle=\ufffd\ufffd\n[ball]\nname=\ufffd\n");
    output_of(format(
        "carom a.ini -r picture -o %1$s && carom b.ini -r picture -o b%1$s && cmp %1$s b%1$s",
        name));
}
END_TEST

/* The override sets the same letters from left to right. */
TEST(hebrew_runs_from_right_to_left)
{
    output_of("carom pair -s title=\u05d0\u05d1\u05d2 -r picture -t 0 -o a.png && "
              "carom pair -s title=$(printf '\\342\\200\\255')\u05d2\u05d1\u05d0 -r picture -t 0 "
              "-o b.png && "
              "cmp a.png b.png");
}
END_TEST

TEST(a_pdf_holds_no_date)
{
    output_of("carom pair -r picture -t 0 -o a.pdf && ! grep -a CreationDate a.pdf");
}
END_TEST

TEST(every_built_in_scene_makes_a_picture)
{
    for (size_t i = 0; i < builtin_count; i++)
        ck_assert_str_eq(
            output_of(format("carom %s -r picture -t 0 --pixels 160x90 -o a.png && head -c 4 a.png",
                             builtins[i].name)),
            "\x89PNG");
}
END_TEST

#endif
