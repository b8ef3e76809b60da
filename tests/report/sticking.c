/* Reports on worlds with sticking, bursts and links. */
#include "shell.h"

TEST(a_burst_is_explained_but_is_no_hit)
{
    write_file("s", "[ball]\nx=4\n[ball]\nx=5\n[event]\ntime=1\nburst=1 2\nenergy=1\n");
    ck_assert_int_eq(count_of(output_of("carom s -r collisions -t 2"), "\n"), 1);
    ASSERT_HAS(output_of("carom s -r explain -t 2"), "at t=1: ball 1 and ball 2");
    ASSERT_HAS(output_of("carom s -r explain -t 5"), "Collision 1 at t=4.5");
    const char *summary = output_of("carom s -r summary -t 2 -s event1.energy=3");
    ASSERT_NEAR(value_in(summary, "ball_hits"), 0, 0);
    ASSERT_NEAR(value_in(summary, "kinetic"), 3, 1e-14);
}
END_TEST

TEST(the_pressure_of_a_periodic_gas_follows_the_balls_that_are_left)
{
    /* After the hit at time 1, the two that are left have N kT = 2 * 1/3. */
    write_file(
        "s",
        "[world]\nboundary=periodic\nstick=yes\n[ball]\nx=2\nvx=2\n[ball]\nx=5\n[ball]\ny=1\n");
    const char *summary = output_of("carom s -r summary --from 2 -t 4");
    ASSERT_NEAR(value_in(summary, "balls"), 2, 0);
    ASSERT_NEAR(value_in(summary, "pressure"), 2.0 / 3 / 144, 1e-12);
}
END_TEST

TEST(a_scene_saved_after_sticking_goes_on_as_the_run_would)
{
    write_file("s",
               "[world]\nstick=yes\ngravity=10\nboundary=open\n"
               "[ball]\nx=-1\ny=-2\nvx=20\nradius=0.1\nmass=0.1\n[ball]\nx=0\ny=-2\nradius=0.3\n"
               "[ball]\nx=5\ny=0\n[link]\na=1\nb=2\nlength=3\n[link]\na=2\nx=0\ny=0\n"
               "[event]\ntime=1\nremove=link1\n[event]\ntime=1\nburst=2 3\nenergy=5\n"
               "[event]\ntime=1\nset=link2.length=1.5\n");
    const char *saved = output_of("carom s -r scene -t 0.5");
    ck_assert_int_eq(count_of(saved, "[event]"), 1);
    ck_assert_int_eq(count_of(saved, "[link]"), 1);
    write_file("saved", saved);
    const char *whole = output_of("carom s -r state -t 2");
    const char *rest = output_of("carom saved -r state -t 1.5");
    for (int row = 0; row < 2; row++) {
        ASSERT_NEAR(cell_in(rest, row, "id"), 1 + 2 * row, 0);
        ASSERT_NEAR(cell_in(rest, row, "x"), cell_in(whole, row, "x"), 1e-4);
        ASSERT_NEAR(cell_in(rest, row, "y"), cell_in(whole, row, "y"), 1e-4);
    }
}
END_TEST
