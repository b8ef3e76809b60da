/* The quantities of balls, links, obstacles, sides and pockets. */
#include "shell.h"

static const char *summary_of(const char *scene, const char *options)
{
    write_file("s", scene);
    return output_of(format("carom s -r summary %s", options));
}

TEST(each_thing_counts_its_own_hits_and_impulse)
{
    const char *got = summary_of("[ball]\nx=8\ny=4\nvx=5\nmass=2\n[ball]\nx=1\ny=8\n"
                                 "[wall]\npoints=5,0 5,6\nname=screen\n",
                                 "-t 6 --show ball1.hits,ball2.hits,screen.hits,right.hits,"
                                 "screen.jx,right.jx,right.jy,right.jx.rate");
    ck_assert_str_eq(got, "ball1.hits 3\nball2.hits 0\nscreen.hits 1\nright.hits 2\nscreen.jx -20\n"
                          "right.jx 40\nright.jy 0\nright.jx.rate 6.666666666666667\n");
}
END_TEST

TEST(the_sides_share_what_is_added)
{
    const char *got = summary_of("[fill]\ncount=50\nradius=0.1\ntemperature=1\n"
                                 "[left]\ntemperature=9\n[right]\nto=4\nspeed=0.5\n",
                                 "-t 20 --show left.heat,left.work,right.work,right.at,added");
    ck_assert(value_in(got, "left.heat") > 0 && value_in(got, "right.work") > 0);
    ASSERT_HAS(got, "left.work 0\n");
    ASSERT_HAS(got, "right.at 4\n");
    ASSERT_NEAR(value_in(got, "left.heat") + value_in(got, "right.work"), value_in(got, "added"),
                1e-9);
}
END_TEST

TEST(a_pocket_counts_its_flow_and_what_it_took_is_gone)
{
    const char *got =
        summary_of("[source]\nx=1\ny=4\nvx=4\nrate=2\n[pocket]\nleft=9\n",
                   "--from 2.25 -t 12.25 --show pocket1.balls.rate,ball1.x,ball2.x.max");
    ASSERT_NEAR(value_in(got, "pocket1.balls.rate"), 2, 1e-12);
    ASSERT_HAS(got, "ball1.x nan\n");
    ASSERT_NEAR(value_in(got, "ball2.x.max"), 9, 1e-2);
}
END_TEST

TEST(a_joint_ball_answers_to_each_name_and_is_saved_so)
{
    const char *got =
        summary_of("[world]\nstick=yes\nshow=light.vx\n[ball]\nx=2\nvx=4\nmass=3\nname=heavy\n"
                   "[ball]\nx=5\nname=light\n",
                   "-t 1 --show light.vx,ball2.mass,heavy.hits,light.vx.mean");
    ck_assert_str_eq(got, "light.vx 3\nball2.mass 4\nheavy.hits 1\nlight.vx.mean 1.5\n");
    ASSERT_HAS(output_of("carom s -t 1 -r scene"), "show = \"ball1.vx\"");
    ASSERT_HAS(output_of("carom s -t 1 -r histogram --of hits=0..2 --bins 2"), "\n1,2,1,1\n");
}
END_TEST

#define OPEN "[world]\nboundary=open\ngravity=10\n"
#define BOB "[ball]\nx=1.7320508075688772\ny=-1\nradius=0.1\nmass=3\n[link]\na=1\nx=0\ny=0\n"

TEST(a_pendulum_has_the_textbooks_tension_and_period)
{
    const char *got =
        summary_of(OPEN BOB, "-t 0 --show link1.tension,link1.angle,link1.span,ball1.ay");
    ASSERT_NEAR(value_in(got, "link1.tension"), 15, 1e-3);
    ASSERT_NEAR(value_in(got, "link1.angle"), 60, 1e-12);
    ASSERT_NEAR(value_in(got, "link1.span"), 2, 1e-12);
    ASSERT_NEAR(value_in(got, "ball1.ay"), -7.5, 1e-3);
    got =
        summary_of(OPEN BOB, "-t 10 --show link1.tension.max,ball1.x.period,link1.tension.period");
    ASSERT_NEAR(value_in(got, "link1.tension.max"), 60, 6e-3);
    /* Four times the complete elliptic integral K(1/4), times the root of L / g. */
    const double period = 4 * 1.685750354812596 * sqrt(0.2);
    ASSERT_NEAR(value_in(got, "ball1.x.period"), period, 1e-4);
    ASSERT_NEAR(value_in(got, "link1.tension.period"), period / 2, 1e-3);
}
END_TEST

TEST(a_rod_that_pushes_has_a_negative_tension_and_a_slack_string_none)
{
    const char *got = summary_of(OPEN "[ball]\nx=0\ny=2\nmass=3\n[link]\na=1\nx=0\ny=0\nkind=rod\n"
                                      "[link]\na=1\nx=1\ny=0\nlength=9\n",
                                 "-t 0 --show link1.tension,link2.tension");
    ASSERT_NEAR(value_in(got, "link1.tension"), -30, 1e-3);
    ASSERT_HAS(got, "link2.tension 0\n");
}
END_TEST

TEST(a_rolling_disk_presses_and_drags_its_ramp)
{
    const char *got = summary_of(OPEN "friction=1\n[ball]\nx=0.3\ny=0.4\nmass=3\n"
                                      "[wall]\npoints=-4,3 40,-30\n",
                                 "-t 1 --show wall1.force,wall1.fx,ball1.ax");
    ASSERT_NEAR(value_in(got, "ball1.ax"), 4 * 0.8, 1e-3);
    ASSERT_NEAR(value_in(got, "wall1.fx"), -3 * 4 * 0.8, 3e-3);
    ASSERT_NEAR(value_in(got, "wall1.force"), hypot(24, 6), 3e-3);
    const char *rows = output_of("carom s -t 1 --from 0.5 --every 0.5 -r contacts");
    ck_assert_int_eq(count_of(rows, ",1,wall1,"), 2);
    ASSERT_NEAR(cell_in(rows, 1, "ny"), -0.8, 1e-9);
    ASSERT_NEAR(cell_in(rows, 1, "normal"), 24, 3e-3);
    ASSERT_NEAR(cell_in(rows, 1, "tangent"), 6, 3e-3);
}
END_TEST

TEST(a_stack_at_rest_bears_its_weight_in_every_report)
{
    const char *got = summary_of("[world]\ngravity=10\nwidth=2\nheight=2\n[ball]\nx=1\ny=0.5\n"
                                 "[ball]\nx=1\ny=1.49\nradius=0.49\nmass=2\n",
                                 "-t 20 --from 10 --show floor.fy,floor.jy.rate,ball2.ay");
    ASSERT_NEAR(value_in(got, "floor.fy"), -30, 1e-2);
    ASSERT_NEAR(value_in(got, "floor.jy.rate"), -30, 1e-2);
    ASSERT_NEAR(value_in(got, "ball2.ay"), 0, 1e-2);
    const char *rows = output_of("carom s -t 20 -r contacts");
    ASSERT_HAS(rows, "torque\n20,1,2,");
    ASSERT_NEAR(cell_in(rows, 0, "normal"), 20, 1e-2);
    ASSERT_HAS(output_of("carom s -r histogram --of force=15..35N --bins 2"),
               "\n15,25,1,0.05\n25,35,1,");
    ASSERT_HAS(output_of("carom s -r histogram --of ay=-1..1 --bins 1"), "\n-1,1,2,0.5\n");
    rows = output_of("carom s --from 10 -t 20 -r profile --bins 2");
    ASSERT_NEAR(cell_in(rows, 0, "syy"), (30 + 20) * 0.5 / 2, 1e-2);
    ASSERT_NEAR(cell_in(rows, 1, "syy"), 20 * 0.49 / 2, 1e-2);
}
END_TEST

TEST(a_rough_pile_keeps_its_load_when_it_is_saved)
{
    const char *got =
        summary_of("[world]\nwidth=5\nheight=40\ngravity=1\nrestitution=0.2\nfriction=0.5\n"
                   "rolling_friction=0.05\n[fill]\ncount=80\nradius=0.45..0.55\n",
                   "-t 100 --show floor.fy,left.fy,right.fy");
    const double load = value_in(got, "floor.fy");
    ASSERT_NEAR(load + value_in(got, "left.fy") + value_in(got, "right.fy"), -80, 0.05);
    output_of("carom s -t 100 -r scene -o saved && carom saved -t 0 -r scene -o again");
    got = output_of("carom again -t 20 -r summary --show floor.fy,ball_hits");
    ASSERT_NEAR(value_in(got, "floor.fy"), load, 0.002 * 80);
    ASSERT_HAS(got, "ball_hits 0\n");
    ASSERT_LACKS(output_of("carom race -t 1 -r scene"), "[contact]");
    ASSERT_LACKS(output_of("carom pile -n 30 -r scene"), "[contact]");
}
END_TEST
