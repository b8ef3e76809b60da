/* The movie report, read back pixel by pixel. */
#include "film.h"
#include "shell.h"

#ifdef HAVE_IMAGES

#include "render/image/gif.h"

#include <sys/stat.h>

#define MOVIE "carom three.ini -r movie --pixels 480x270 -o a.gif "

enum { MOVING = 0xd00000, ORIGIN = 0x0000d0, MARK = 0x008000, WHITE = 0xffffff };

/* Two balls at rest, 6 m apart, give the scale. */
static void write_scene(void)
{
    write_file("three.ini", "[world]\nwidth = 8\nheight = 4\n"
                            "[ball]\nx = 1\ny = 3\nvx = 2\nradius = 0.4\ncolor = #d00000\n"
                            "[ball]\nx = 1\ny = 1\nradius = 0.4\ncolor = #0000d0\n"
                            "[ball]\nx = 7\ny = 1\nradius = 0.4\ncolor = #008000\n");
}

static const struct {
    const char *options;
    int frame, frames;
    double x; /* m */
} moments[] = {
    {"-t 2", 0, 41, 1},
    {"-t 2", 20, 41, 3},
    {"-t 2", 40, 41, 5},
    {"-t 2 --from 1", 0, 21, 3},
    {"-t 2 --speed 2", 8, 21, 2.6},
    {"-t 2 --set timescale=4", 4, 11, 2.6},
    {"-t 1 --set solver=contact", 20, 21, 3},
    {"-t 0", 0, 1, 1},
};

TEST_EACH(a_movie_loops_at_playing_speed_with_each_ball_in_its_place, COUNT_OF(moments))
{
    write_scene();
    const Outcome made = shell(format(MOVIE "%s", moments[_i].options));
    ck_assert_str_eq(made.err, "");
    const Film film = film_read("a.gif", moments[_i].frame);
    ck_assert(film.loops && film.width == 480 && film.height == 270);
    ck_assert_int_eq(film.frames, moments[_i].frames);
    ASSERT_NEAR(film.centiseconds, 5 * moments[_i].frames, 0);
    const Vec2 origin = film_find(&film, ORIGIN);
    const double scale = (film_find(&film, MARK).x - origin.x) / 6;
    const Vec2 moving = film_find(&film, MOVING);
    ASSERT_NEAR(1 + (moving.x - origin.x) / scale, moments[_i].x, 0.04);
    ASSERT_NEAR(1 + (origin.y - moving.y) / scale, 3, 0.04);
}
END_TEST

TEST(only_changes_are_stored_and_they_leave_no_smear)
{
    write_scene();
    output_of(MOVIE "-t 4");
    const Film played = film_read("a.gif", 80);
    ck_assert_int_lt(played.stored, played.width * played.height / 20);
    output_of(MOVIE "-t 4 --from 4");
    const Film fresh = film_read("a.gif", 0);
    const Color paper = fresh.pixels[0];
    ck_assert_uint_eq(paper, WHITE);
    int smeared = 0;
    for (int i = fresh.width; i < fresh.width * (fresh.height - 1); i++) {
        const Color *at = &fresh.pixels[i];
        const bool clear_of_edges = at[0] == paper && at[-1] == paper && at[1] == paper &&
                                    at[-fresh.width] == paper && at[fresh.width] == paper;
        smeared += clear_of_edges && played.pixels[i] != paper;
    }
    ck_assert_int_eq(smeared, 0);
}
END_TEST

TEST(a_frame_of_too_many_colours_keeps_them_near_and_a_still_one_keeps_its_time)
{
    enum { SIDE = 64, AREA = SIDE * SIDE };
    uint32_t pixels[AREA];
    for (uint32_t i = 0; i < AREA; i++)
        pixels[i] = (i & 15) * 0x11 | (i >> 4 & 15) * 0x1100 | (i >> 8) * 0x110000;
    FILE *file = fopen("a.gif", "wb");
    Gif *gif = gif_open(file, SIDE, SIDE);
    for (int i = 0; i < 3; i++)
        gif_add(gif, pixels, 4);
    Error error;
    ck_assert(gif_close(gif, &error));
    fclose(file);
    const Film film = film_read("a.gif", 2);
    ck_assert_int_eq(film.centiseconds, 12);
    int worst = 0;
    for (int i = 0; i < AREA; i++)
        for (int shift = 0; shift < 24; shift += 8)
            worst = int_max(
                worst, abs((int)(pixels[i] >> shift & 255) - (int)(film.pixels[i] >> shift & 255)));
    ck_assert_int_le(worst, 0x33);
}
END_TEST

TEST(the_faint_grid_of_an_open_world_lasts_as_the_view_widens)
{
    int lines[2] = {0, 0};
    for (int fresh = 0; fresh < 2; fresh++) {
        output_of(format("carom --ball 'x=1 vx=20' -r movie -t 2 --from %d -o a.gif", 2 * fresh));
        const Film film = film_read("a.gif", 40);
        const Color *row = &film.pixels[(size_t)(film.height / 4) * (size_t)film.width];
        for (int column = 1; column < film.width; column++)
            lines[fresh] += row[column - 1] == WHITE && row[column] != WHITE;
    }
    ck_assert_int_gt(lines[1], 5);
    ck_assert_int_eq(lines[0], lines[1]);
}
END_TEST

TEST(ten_seconds_of_masses_are_small)
{
    output_of("carom masses -r movie -o a.gif");
    struct stat status;
    ck_assert_int_eq(stat("a.gif", &status), 0);
    ck_assert_int_lt(status.st_size, 1500000);
}
END_TEST

static const struct {
    const char *command, *message;
    int status;
} refusals[] = {
    {MOVIE "-t 301", "301 s, past the limit of 300 s", 2},
    {MOVIE "-t 1e12", "past the limit of 300 s", 2},
    {MOVIE "-t 10 --speed 0.02", "raise --speed", 2},
    {MOVIE "--pixels 2049x100", "at most 2048 pixels", 2},
    {MOVIE "-o a.png", "ends in .gif", 2},
    {"ulimit -f 4; " MOVIE, "cannot write a.gif: File too large", 1},
};

TEST_EACH(a_movie_that_cannot_be_made_leaves_the_old_file, COUNT_OF(refusals))
{
    write_scene();
    write_file("a.gif", "old");
    const Outcome refused = shell(refusals[_i].command);
    ASSERT_HAS(refused.err, refusals[_i].message);
    ck_assert_int_eq(refused.status, refusals[_i].status);
    ck_assert_str_eq(output_of("cat a.*"), "old");
}
END_TEST

#else

TEST(without_the_libraries_it_says_what_to_install)
{
    ASSERT_HAS(shell("carom -r movie -o a.gif").err, "libcgif-dev");
}
END_TEST

#endif
