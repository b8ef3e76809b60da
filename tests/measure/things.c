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
