#include "measure/statistics.h"
#include "shell.h"

#define THROW "carom --ball 'x=0 y=0 speed=20 angle=30 name=shot' -g 10 "
#define DROP "carom --ball 'x=8 y=5.5' -s boundary=walls -g 10 -e 0.5 "

TEST(a_flight_is_measured_to_round_off)
{
    const char *got = output_of(THROW "-t 1.5 -r summary --show shot.y.max,shot.y.mean,shot.x.rate,"
                                      "shot.vy.min,shot.speed.min,shot.y.period,kinetic.mean");
    ASSERT_NEAR(value_in(got, "shot.y.max"), 5, 1e-12);
    ASSERT_NEAR(value_in(got, "shot.y.mean"), 3.75, 1e-12);
    ASSERT_NEAR(value_in(got, "shot.x.rate"), sqrt(300), 1e-12);
    ASSERT_NEAR(value_in(got, "shot.vy.min"), -5, 1e-12);
    ASSERT_NEAR(value_in(got, "shot.speed.min"), sqrt(300), 1e-6);
    ASSERT_NEAR(value_in(got, "kinetic.mean"), 162.5, 1e-10);
    ASSERT_HAS(got, "shot.y.period nan\n");
}
END_TEST

TEST(extremes_are_taken_on_both_sides_of_a_hit)
{
    const char *got =
        output_of(DROP "-t 1.9 -r summary --show ball1.vy.min,ball1.vy.max,ball1.y.min");
    ASSERT_NEAR(value_in(got, "ball1.vy.min"), -10, 1e-12);
    ASSERT_NEAR(value_in(got, "ball1.vy.max"), 5, 1e-12);
    ASSERT_NEAR(value_in(got, "ball1.y.min"), 0.5, 1e-12);
    got = output_of(DROP "--from 1.2 -t 1.9 -r summary --show ball1.y.max,ball1.vy.rate");
    ASSERT_NEAR(value_in(got, "ball1.y.max"), 1.75, 1e-12);
    ASSERT_NEAR(value_in(got, "ball1.vy.rate"), -10, 1e-10);
}
END_TEST

TEST(a_period_is_that_of_smooth_peaks_of_cusps_and_of_levels)
{
    const char *got =
        output_of(DROP "-e 1 -t 9.5 -r summary --show ball1.y.period,ball1.speed.period");
    ASSERT_NEAR(value_in(got, "ball1.y.period"), 2, 1e-6);
    ASSERT_NEAR(value_in(got, "ball1.speed.period"), 2, 1e-9);
    got = output_of("carom --ball 'x=8 y=4 vx=3' -s boundary=walls -t 45 -r summary "
                    "--show ball1.vx.period,ball1.mass.period");
    ASSERT_NEAR(value_in(got, "ball1.vx.period"), 10, 1e-9);
    ASSERT_HAS(got, "ball1.mass.period nan\n");
}
END_TEST

TEST(jitter_before_the_range_is_known_makes_no_maximum)
{
    Statistics statistics = statistics_start((Vec2){0, 0});
    for (int i = 0; i < 4000; i++) {
        Stretch stretch = {i * 0.004, (i + 1) * 0.004, {0}};
        for (size_t k = 0; k < STRETCH_SAMPLES; k++)
            stretch.values[k] = 1 - cos(2 * stretch_time(&stretch, k)) + 1e-4 * (double)(k % 2);
        statistics_add(&statistics, &stretch, stretch.end);
    }
    ASSERT_NEAR(statistics_read(statistics, SUFFIX_PERIOD, (Vec2){16, 1 - cos(32)}), PI, 1e-3);
}
END_TEST

TEST(a_ball_in_a_crowd_is_followed_through_each_of_its_hits)
{
    const char *run = "carom gas -n 200 -t 3";
    const double top =
        value_in(output_of(format("%s -r summary --show ball7.vx.max", run)), "ball7.vx.max");
    const char *hits = output_of(format(
        "%s -r collisions | awk -F, '$2 == 7 {print $10; print $14} $3 == 7 {print $12; print $16}'"
        "| sort -g | tail -n 1",
        run));
    ck_assert_double_eq(top, strtod(hits, NULL));
}
END_TEST

static const char *const scenes[] = {"masses", "newton", "pile -n 80", "piston", "recoil"};

TEST_EACH(neither_samples_nor_measuring_change_a_bit, COUNT_OF(scenes))
{
    const char *run = format("carom %s -t 1", scenes[_i]);
    const char *asked = "--show ball1.x.max,kinetic.mean,ball2.y.period,pressure.max,ball1.ay.mean";
    const char *alone = output_of(format("%s %s -r summary", run, asked));
    output_of(format("%s %s --stop 'ball1.x<-99' --every 0.013 -r series -o series -r state -o "
                     "state -r collisions -o hits",
                     run, asked));
    ck_assert_str_eq(read_file("state"), output_of(format("%s -r state", run)));
    ck_assert_str_eq(read_file("hits"), output_of(format("%s -r collisions", run)));
    ck_assert_str_eq(
        alone, output_of(format(
                   "%s %s --every 0.013 -r series -o series -r contacts -o contacts -r summary",
                   run, asked)));
}
END_TEST

TEST(a_series_has_each_suffix_up_to_its_row)
{
    const char *rows = output_of(THROW "-t 2 --every 0.5 -r series --show shot.y.max,shot.y.mean");
    ASSERT_HAS(rows, "time,shot.y.max,shot.y.mean\n0,0,0\n");
    ASSERT_NEAR(cell_in(rows, 1, "shot.y.max"), 3.75, 1e-12);
    ASSERT_NEAR(cell_in(rows, 4, "shot.y.max"), 5, 1e-12);
    ASSERT_NEAR(cell_in(rows, 2, "shot.y.mean"), 10.0 / 3, 1e-12);
}
END_TEST

TEST(pressure_with_a_suffix_is_that_of_the_last_moments)
{
    write_file("s", "[world]\nwidth=10\nheight=10\n[fill]\ncount=300\nradius=0.01\ntemperature=20\n"
                    "[event]\ntime=4\nset=wall_restitution=0.5\n");
    const char *got =
        output_of("carom s -t 60 -r summary --show pressure,pressure.min,temperature");
    const char *late = output_of("carom s --from 58 -t 60 -r summary --show pressure");
    const char *recent = output_of("carom s --from 60 -t 60 -r summary --show pressure.max");
    ASSERT_NEAR(value_in(recent, "pressure.max"), value_in(late, "pressure"), 1e-9);
    ck_assert_double_lt(value_in(got, "pressure.min"), value_in(got, "pressure") / 10);
}
END_TEST
