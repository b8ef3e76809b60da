/* Measured tracks on the screen. */
#include "desk.h"
#include "shell.h"

static Desk open_example(void)
{
    write_file("pucks.csv", read_file(source_path("data/examples/pucks.csv")));
    return desk_open("pucks.csv");
}

TEST(tracks_play_beside_their_balls_and_pause_at_their_end)
{
    Desk desk = open_example();
    ck_assert_int_eq(count_of(desk_screen(&desk), "X"), 3);
    ASSERT_HAS(desk_screen(&desk), "misfit 0.0");
    desk_type(&desk, " ");
    desk_wait(&desk, 5, 0.05);
    ASSERT_NEAR(desk_world(&desk)->time, 0.6, 1e-12);
    ASSERT_HAS(desk_screen(&desk), "the tracks end here");
    ASSERT_HAS(desk_screen(&desk), "xxxx");
    desk_type(&desk, "rn");
    ASSERT_HAS(desk_screen(&desk), "ball 1 and ball 2");
    desk_close(&desk);
}
END_TEST

TEST(the_misfit_is_never_that_of_another_run)
{
    Desk desk = open_example();
    const double before = desk.lab->misfit.rms;
    desk_type(&desk, "pp");
    ASSERT_HAS(desk_screen(&desk), "x measured - model");
    desk_type(&desk, ":ball2.mass=1.5\r:restitution=0.8\r");
    ASSERT_LACKS(desk_screen(&desk), "misfit");
    ASSERT_HAS(desk_screen(&desk), "no residuals until r");
    desk_type(&desk, "r");
    ASSERT_HAS(desk_screen(&desk), "misfit");
    ck_assert(desk.lab->misfit.rms < before / 2);
    desk_close(&desk);
}
END_TEST

TEST(a_fit_is_shown_with_its_errors)
{
    write_file("line.csv", "t,x\n0,0\n1,1\n2,1\n3,3\n");
    ASSERT_HAS(output_of("carom line.csv --fit start -r frame --glyphs ascii"),
               "ball1.vx 0.90 +/- 0.26 m/s");
}
END_TEST
