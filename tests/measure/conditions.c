#include "shell.h"

#define THROW "carom --ball 'x=0 y=0 speed=20 angle=30 name=shot' -g 10 "
#define DROP "carom --ball 'x=8 y=5.5' -s boundary=walls -g 10 -e 0.5 "

static const struct {
    const char *run;
    double time, tolerance;
} stops[] = {
    {THROW "--stop 'shot.y<0'", 2, 1e-14},
    {THROW "--stop 'shot.y <= 0'", 2, 1e-14},
    {THROW "--stop 'shot.y>=375cm'", 0.5, 1e-14},
    {THROW "--stop 'shot.y>4.99999999'", 0.99995527864, 1e-9},
    {THROW "--stop 'shot.y<4.99999999'", 1.00004472136, 1e-9},
    {THROW "--stop 'shot.x>1e3' --stop 'shot.vy<-2' --stop 'time>=3'", 1.2, 1e-14},
    {THROW "--stop 'shot.y.mean<0'", 3, 1e-9},
    {THROW "-s ball1.angle=-10 --stop 'shot.y<0'", 0, 0},
    {DROP "--stop 'ball1.vy>0'", 1, 1e-14},
    {DROP "--stop 'wall_hits>=3'", 2.5, 1e-14},
    {DROP "--stop 'ball1.y<=0.5'", 1, 1e-14},
    {DROP "-s gravity=0 -s ball1.vx=2 -s deceleration=1 --stop rest", 2, 1e-9},
    {DROP "--stop rest", 3.5, 0.6},
    {"carom s --stop 'ball1.mass>1'", 0.7, 0},
    {"carom s --stop 'probe1_balls>0'", 100, 1e-9},
};

TEST_EACH(a_run_stops_at_the_instant, COUNT_OF(stops))
{
    write_file("s", "[world]\nboundary=open\n[ball]\nx=0\nvx=1\n[event]\ntime=0.7\n"
                    "set=ball1.mass=2\n[probe]\nleft=100\nright=100.02\n");
    const char *got = output_of(format("%s -r summary", stops[_i].run));
    ASSERT_NEAR(value_in(got, "time"), stops[_i].time, stops[_i].tolerance);
    ASSERT_HAS(got, "\nstopped 1\n");
}
END_TEST

TEST(a_hit_in_a_crowd_ends_the_logs_with_it)
{
    output_of(
        "carom gas --stop 'ball_hits>=500' -r collisions -o hits -r track -o track --every 9");
    ck_assert_str_eq(output_of("grep -c '^[^,]*,[0-9]*,[0-9]' hits"), "500\n");
    ck_assert_str_eq(output_of("tail -n 1 hits | cut -d, -f1"),
                     output_of("tail -n 1 track | cut -d, -f1"));
}
END_TEST

TEST(a_stop_that_never_comes_needs_an_end)
{
    const Outcome outcome = shell(DROP "-r summary --stop 'ball1.x>9' -o out");
    ck_assert_int_eq(outcome.status, 1);
    ASSERT_HAS(outcome.err, "an hour of playing time");
    ASSERT_LACKS(output_of("ls"), "out");
    ck_assert_str_eq(output_of(DROP "-r summary --stop 'ball1.x>9' -t 2 --show time,stopped"),
                     "time 2\nstopped 0\n");
}
END_TEST

static const char *const refusals[][2] = {
    {"--show shot.vz", "did you mean vx?"},
    {"--show shoot.x", "did you mean shot?"},
    {"--show ball2.x", "this world has no ball2"},
    {"--show floor.at", "this world has no floor"},
    {"--show shot.y.maximum", ".min, .max, .mean"},
    {"--show solver.max", "takes no suffix"},
    {"--ball 'x=5 name=shot' --show shot.x", "ball1 and ball2 are both called"},
    {"--ball 'x=5 name=shot' -s shot.x=1", "ball1 and ball2 are both called"},
    {"--stop shot.y=0", "is not a condition"},
    {"--stop '0<shot.y<1'", "is not a condition"},
    {"--stop 'shot.y<low'", "'low' is not a number"},
    {"--stop 'shot.y<2kg'", "'kg' is not a unit for y"},
};

TEST_EACH(what_cannot_be_measured_is_refused_before_the_run, COUNT_OF(refusals))
{
    const Outcome outcome = shell(format(THROW "-r series %s", refusals[_i][0]));
    ck_assert_int_eq(outcome.status, 2);
    ck_assert_str_eq(outcome.out, "");
    ASSERT_HAS(outcome.err, refusals[_i][1]);
}
END_TEST

TEST(a_name_is_set_whatever_the_fills_before_it_hold)
{
    write_file("s", "[fill]\ncount=3\nradius=0.1\n[ball]\nx=1\ny=1\nname=cue ball\n"
                    "[wall]\npoints=5,0 5,1\nname=wall\n");
    ck_assert_str_eq(output_of("carom s -s 'cue ball.mass=7' -n 5 -s wall.thickness=1 -t 0 "
                               "-r summary --show 'ball6.mass,cue ball.mass'"),
                     "ball6.mass 7\ncue ball.mass 7\n");
}
END_TEST
