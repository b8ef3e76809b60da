/* X saves the view as a picture, or the run so far as a movie. */
#include "desk.h"
#include "film.h"
#include "shell.h"

#ifdef HAVE_IMAGES

#include <cairo.h>

enum { BALL_COLOR = 0xd00000, LAST = 1000 };

static Desk open_after_a_second(void)
{
    write_file("one.ini", "[world]\nwidth = 8\nheight = 4\n"
                          "[ball]\nx = 1\ny = 2\nvx = 2\nradius = 0.4\ncolor = #d00000\n");
    Desk desk = desk_open("one.ini");
    desk.lab->image.width = 320;
    desk.lab->image.height = 180;
    for (int step = 0; step < 60; step++)
        desk_type(&desk, ".");
    return desk;
}

static Vec2 ball_in(int frame)
{
    const Film film = film_read("a.gif", frame);
    return film_find(&film, BALL_COLOR);
}

static const char *const stills[][2] = {{"X\r", "head -c 4 one.png | tail -c 3"},
                                        {"Xa.PDF\r", "head -c 4 a.PDF"},
                                        {"zzfXa.svg\r", "grep -o '<svg' a.svg"}};

TEST_EACH(the_ending_decides_the_kind_of_picture, COUNT_OF(stills))
{
    Desk desk = open_after_a_second();
    desk_type(&desk, stills[_i][0]);
    ASSERT_HAS(desk_screen(&desk), "saved ");
    ASSERT_HAS(output_of(stills[_i][1]), ((const char *[]){"PNG", "%PDF", "<svg"})[_i]);
    desk_close(&desk);
}
END_TEST

/* The pixels of this colour in a part of a.png, given in shares of its width and height. */
static int pixels_of(Color color, Bounds part)
{
    cairo_surface_t *image = cairo_image_surface_create_from_png("a.png");
    const int width = cairo_image_surface_get_width(image);
    const int height = cairo_image_surface_get_height(image);
    const uint32_t *pixels = (const uint32_t *)cairo_image_surface_get_data(image);
    int count = 0;
    for (int y = (int)(part.low.y * height); y < (int)(part.high.y * height); y++)
        for (int x = (int)(part.low.x * width); x < (int)(part.high.x * width); x++)
            count += (pixels[y * width + x] & 0xffffff) == color;
    cairo_surface_destroy(image);
    return count;
}

/* Each thing has a colour of its own, in its own part of the picture. */
static const struct {
    const char *scene, *keys;
    Color color;
    Bounds part;
} panels[] = {
    {"pair", "n", 0xeeeeee, {{0, 0.7}, {0.5, 1}}}, /* the card */
    {"pair", "n", 0xd70000, {{0.7, 0.7}, {1, 1}}}, /* its momenta */
    {"pair", "l", 0xeeeeee, {{0, 0.9}, {1, 1}}},   /* the table */
    {"pair", "\t", 0xeeeeee, {{0.7, 0}, {1, 1}}},  /* the selected ball's numbers */
    {"gas", "p", 0xb6d2ef, {{0.6, 0.3}, {1, 1}}},  /* the histogram's bars */
    {"gas", "k", 0x5f87ff, {{0, 0.93}, {1, 1}}},   /* the legend of speeds */
};

TEST_EACH(a_picture_has_what_the_screen_has, COUNT_OF(panels))
{
    Desk desk = desk_open(panels[_i].scene);
    desk_type(&desk, "Xa.png\r");
    ck_assert_int_lt(pixels_of(panels[_i].color, panels[_i].part), 50);
    desk_type(&desk, format("%sX\ry", panels[_i].keys));
    ck_assert_int_gt(pixels_of(panels[_i].color, panels[_i].part), 100);
    desk_close(&desk);
}
END_TEST

TEST(a_picture_with_every_panel_can_be_of_any_shape)
{
    static const int sizes[][2] = {{16, 16}, {16, 2000}, {2000, 16}, {300, 900}};
    Desk desk = desk_open("masses");
    desk_type(&desk, "lpk#vc\tn");
    for (size_t i = 0; i < 2 * COUNT_OF(sizes); i++) {
        desk.lab->image.width = sizes[i / 2][0];
        desk.lab->image.height = sizes[i / 2][1];
        desk_type(&desk, format("%cX%zu.png\r", i % 2 ? '\t' : 'n', i));
        ASSERT_HAS(desk_screen(&desk), format("saved %zu.png", i));
    }
    desk_close(&desk);
}
END_TEST

TEST(a_strobe_picture_has_ghosts_where_the_ball_was)
{
    const Bounds start = {{0.2, 0.48}, {0.24, 0.52}};
    Desk desk = open_after_a_second();
    desk_type(&desk, "tXa.png\r");
    ck_assert_int_gt(pixels_of(0xffffff, start), 50);
    desk_type(&desk, "X\t\ry");
    ASSERT_HAS(desk_screen(&desk), "saved a.png");
    ck_assert_int_eq(pixels_of(0xffffff, start), 0);
    desk_close(&desk);
}
END_TEST

TEST(a_movie_replays_the_edits_and_leaves_the_present_alone)
{
    Desk desk = open_after_a_second();
    desk_type(&desk, ":ball1.vx=-1\r");
    for (int step = 0; step < 60; step++)
        desk_type(&desk, ".");
    const Moment before = player_moment(desk.lab->player);
    desk_type(&desk, "Xa.gif\r");
    ASSERT_HAS(desk_screen(&desk), "saved a.gif");
    ck_assert_int_eq(film_read("a.gif", 0).frames, 41);
    const double start = ball_in(0).x;
    const double turn = ball_in(20).x;
    ck_assert(turn > start + 40);
    ASSERT_NEAR(ball_in(LAST).x, (start + turn) / 2, 1);
    const Moment after = player_moment(desk.lab->player);
    ck_assert(after.time == before.time && after.tick == before.tick);
    desk_close(&desk);
}
END_TEST

TEST(a_movie_that_follows_the_ball_keeps_it_in_the_middle)
{
    Desk desk = open_after_a_second();
    desk_type(&desk, "\tzzzzfXa.gif\r");
    ASSERT_NEAR(ball_in(LAST).x, 160, 2);
    ASSERT_NEAR(ball_in(16).x, 160, 2);
    const Film film = film_read("a.gif", LAST);
    for (int column = film.width * 3 / 4; column < film.width; column++) /* no wall is in view */
        ck_assert_uint_eq(film.pixels[film.height / 2 * film.width + column], film.pixels[0]);
    desk_close(&desk);
}
END_TEST

TEST_EACH(a_movie_shows_progress_and_stops_with_nothing_left, 2)
{
    Desk desk = open_after_a_second();
    write_file("a.gif", "old");
    desk_type(&desk, "Xa.gif\r");
    ASSERT_HAS(desk_screen(&desk), "Overwrite it?");
    lab_take_event(desk.lab, &(Event){.kind = EVENT_KEY, .key = 'y'}, desk.now);
    while (desk.lab->dialog.progress < 0.5)
        lab_work(desk.lab, desk.now);
    lab_take_event(desk.lab, &(Event){.kind = EVENT_KEY, .key = 'r'}, desk.now);
    ASSERT_HAS(desk_screen(&desk), "52%  a.gif");
    desk_type(&desk, _i == 0 ? "\033" : "\003");
    ASSERT_HAS(desk_screen(&desk), "nothing was saved");
    ck_assert_str_eq(output_of("cat a.*"), "old");
    desk_close(&desk);
}
END_TEST

static const char *const problems[][2] = {
    {"Xa.txt\r", "end the name in .png"},
    {"rXa.gif\r", "let it run first"},
    {"Xnone/a.gif\r", "cannot write none/a.gif"},
    {"Xnone/a.png\r", "cannot write none/a.png"},
    {":timescale=0.001\rXa.gif\r", "past the limit of 300 s"},
};

TEST_EACH(a_problem_is_named_and_the_name_can_be_changed, COUNT_OF(problems))
{
    Desk desk = open_after_a_second();
    desk_type(&desk, problems[_i][0]);
    ASSERT_HAS(desk_screen(&desk), problems[_i][1]);
    ck_assert_int_eq(desk.lab->dialog.kind, DIALOG_EXPORT);
    ASSERT_LACKS(output_of("ls"), "a.");
    desk_close(&desk);
}
END_TEST

#else

TEST(without_the_libraries_it_says_what_to_install)
{
    Desk desk = desk_open("pair");
    desk_type(&desk, "X");
    ASSERT_HAS(desk_screen(&desk), "libcairo2-dev");
    desk_close(&desk);
}
END_TEST

#endif
