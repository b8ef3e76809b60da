/* Drag, attraction, tilt, channels, pulleys, blocks, belts and free pistons, in files. */
#include "reading.h"
#include "shell.h"

static const char *const refusals[][2] = {
    {"[world]\nsolver=exact\nlinear_drag=1\n", "cannot follow drag"},
    {"[world]\nsolver=exact\n[source]\nquadratic_drag=1\n", "cannot follow drag"},
    {"[world]\nsolver=exact\n[peg]\nattraction=1\n", "cannot follow attraction"},
    {"[world]\nsolver=mirror\ntilt=3\n", "no such use of tilt"},
    {"[world]\nboundary=channel\n[peg]\nattraction=1\n", "f:4: peg1: attraction cannot go with"},
    {"[peg]\nattraction=1\nrows=2\nspacing=1\n", "f:2: peg1: attraction is for a single peg"},
    {"[world]\nboundary=channel\n[left]\nat=1\n", "a channel has only a floor and a ceiling"},
    {"[ball]\ninertia=block\nspin=1\n", "f:3: a block never turns"},
    {"[fill]\ncount=2\ninertia=block\nspin=1\n", "a block never turns"},
    {"[source]\ninertia=block\nspin=-1..1\n", "a block never turns"},
    {"[ball]\n[link]\na=1\nx=1\ny=1\nkind=rod\nover=3,3\n", "f:7: link1: only a string"},
    {"[ball]\n[link]\na=1\nx=1\ny=1\nover=1,4\nlength=2\n", "more than the 3 that runs over"},
    {"[ball]\n[link]\na=1\nx=8\ny=8\nangle=30\n", "f:6: link1: angle puts ball a"},
    {"[ball]\n[link]\na=1\nx=8\ny=8\nlength=2\nangle=180\n", "outside the 16 x 9 box"},
    {"[ball]\nname=bob\n[event]\ntime=1\nset=bob.vx=2\n", "f:5: an event sets a thing by its id"},
    {"[right]\nmass=1\nto=3\n", "mass"},
    {"[right]\npush=1\n", "give the right a mass"},
    {"[right]\nmass=1\ntemperature=1\n", "cannot have a temperature"},
    {"[right]\nmass=1\n[left]\nto=2\n", "left, which stops it, must stand still"},
};

TEST_EACH(what_makes_no_sense_is_refused_by_name, COUNT_OF(refusals))
{
    const Reading reading = reading_of(refusals[_i][0]);
    ck_assert_ptr_null(reading.table);
    ASSERT_HAS(reading.said, refusals[_i][1]);
}
END_TEST

#define THROWN "[ball]\nx=3\ny=4\nvx=5\nvy=1\n"

static const char *const scenes[] = {
    "[world]\ngravity=3\ntilt=20\nboundary=channel\n" THROWN,
    "[world]\nlinear_drag=0.1 kg/s\n" THROWN "quadratic_drag=0.02\n",
    "[world]\ngravity=9\nfriction=0.2\n" THROWN "inertia=block\n[floor]\nslide=-2\n",
    "[world]\ngravity=9\nfriction=0.5\nspin_restitution=-0.5\n" THROWN,
    THROWN "[peg]\ny=8\nattraction=9\n",
    THROWN "[right]\nat=9\nmass=2\npush=1 N\n",
    "[world]\ngravity=2\n" THROWN "[ball]\nx=9\ny=3\n[link]\na=1\nb=2\nover=3,8 9,8\n",
    "[world]\ngravity=9\ntilt=5\n[ball]\n[link]\na=1\nx=8\ny=8\nlength=3\nangle=40\n",
    "[world]\nboundary=periodic\n" THROWN
    "[ball]\nx=2\nvx=-6\n[link]\na=1\nb=2\nkind=spring\nstiffness=0.1\n",
};

TEST(a_position_that_an_angle_would_override_is_refused)
{
    write_file("s", "[ball]\nname=bob\n[link]\na=1\nx=8\ny=8\nlength=3\nangle=40\n");
    const Outcome outcome = shell("carom s -s bob.x=7 -r summary");
    ck_assert_int_eq(outcome.status, 2);
    ASSERT_HAS(outcome.err, "set link1.angle");
}
END_TEST

TEST_EACH(a_saved_scene_goes_on_as_the_run_did, COUNT_OF(scenes))
{
    write_file("start.ini", scenes[_i]);
    ASSERT_HAS(output_of("carom start.ini -t 1.25 -r scene | tee saved.ini"), "format = 3\n");
    const char *whole = output_of("carom start.ini -t 3 -r state");
    const char *resumed = output_of("carom saved.ini -t 1.75 -r state");
    ASSERT_NEAR(cell_in(resumed, 0, "x"), cell_in(whole, 0, "x"), 1e-3);
    ASSERT_NEAR(cell_in(resumed, 0, "y"), cell_in(whole, 0, "y"), 1e-3);
}
END_TEST

TEST(a_table_and_xyz_keep_blocks_drag_and_channels)
{
    write_file("start.ini",
               "[world]\nboundary=channel\n" THROWN "inertia=block\nlinear_drag=2\n[ball]\n");
    const char *table = output_of("carom start.ini -t 0 -r state | tee table.csv");
    ASSERT_HAS(table, ",inertia,linear_drag,quadratic_drag\n");
    ASSERT_HAS(table, ",block,2,\n");
    ck_assert_str_eq(output_of("carom table.csv -t 0 -r state"), table);
    output_of("carom start.ini -t 0 -r xyz -o frame.xyz");
    ASSERT_HAS(output_of("carom frame.xyz -t 0 -r state"), ",block,2,\n");
    ASSERT_HAS(output_of("carom frame.xyz -t 0 -r scene"), "boundary = channel\n");
}
END_TEST

TEST(kelvin_and_atomic_masses_are_converted)
{
    write_file("gas.ini", "[fill]\ncount=50\nradius=0.01\nmass=4 u\ntemperature=300 K\n");
    const char *summary = output_of("carom gas.ini -t 0 -r summary");
    ASSERT_NEAR(value_in(summary, "temperature") / 4.141947e-21, 1, 1e-6);
    ASSERT_NEAR(value_in(summary, "mass") / 3.321078e-25, 1, 1e-6);
}
END_TEST
