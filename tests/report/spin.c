/* Reports on worlds with friction and spin. */
#include "shell.h"

static const struct {
    const char *scene;
    bool spins;
} futures[] = {
    {"[world]\nfriction=0.2\n[ball]\nvx=9\n", true},
    {"[ball]\nvx=9\n[peg]\nx=1\ny=1\nfriction=1\n", true},
    {"[ball]\nvx=9\n[event]\ntime=1\nset=friction=0.5\n", true},
    {"[ball]\nvx=9\n[event]\ntime=1\nset=floor.friction=0.5\n", true},
    {"[ball]\nvx=9\n[event]\ntime=1\nset=ball1.spin=0..2\n", true},
    {"[source]\nvx=9\nstart=1\ninertia=ring\n", true},
    {"[source]\nvx=9\n[event]\ntime=1\nset=source1.friction=1\n", true},
    {"[ball]\nvx=9\n[event]\ntime=1\nset=friction=0\n", false},
    {"[world]\ndeceleration=1\n[ball]\nvx=9\n", false},
};

TEST_EACH(the_columns_of_spin_are_there_from_the_start, COUNT_OF(futures))
{
    const int spins = futures[_i].spins;
    write_file("s", futures[_i].scene);
    ck_assert_int_eq(
        count_of(output_of("carom s -r series -t 0"), ",rotational,angular_momentum\n"), spins);
    ck_assert_int_eq(count_of(output_of("carom s -r state -t 0"), ",spin,inertia"), spins);
    const char *log = output_of("carom s -r collisions -t 3");
    ck_assert_int_gt(count_of(log, "\n"), 1);
    ck_assert_int_eq(count_of(log, ","), (intmax_t)count_of(log, "\n") * (16 + 5 * spins));
}
END_TEST

TEST(spin_counts_as_kinetic_but_not_as_temperature)
{
    write_file("s", "[ball]\nx=3\ny=2\nvx=1\nmass=2\nradius=0.5\nspin=4\ninertia=ring\n");
    const char *summary = output_of("carom s -r summary -t 1");
    ASSERT_HAS(summary, "\nkinetic 5\n");
    ASSERT_HAS(summary, "\ntemperature 1\n");
    ASSERT_HAS(summary, "\nrotational 4\nangular_momentum -2\n");
}
END_TEST

/* The slip is 3, and a disk of unit mass grips with a third of that. */
TEST(a_hit_has_its_friction_impulse_and_spins)
{
    write_file("s", "[world]\nfriction=1\n[ball]\nx=15\nvx=2\nspin=6\n");
    const char *log = output_of("carom s -r collisions -t 1");
    ASSERT_NEAR(cell_in(log, 0, "friction_impulse"), 1, 1e-12);
    ASSERT_NEAR(cell_in(log, 0, "a_spin_before"), 6, 0);
    ASSERT_NEAR(cell_in(log, 0, "a_spin_after"), 2, 1e-12);
    ASSERT_NEAR(cell_in(log, 0, "b_spin_after"), 0, 0);
}
END_TEST

TEST(set_reaches_every_key)
{
    write_file("s", "[ball]\nx=1\ny=1\n[fill]\ncount=1\n[peg]\n");
    const char *saved = output_of(
        "carom s -r scene -t 0 --set friction=0.125 --set ball1.inertia=ring --set fill.spin=7 "
        "--set peg1.friction=2 --set floor.friction=3 --set rolling_friction=4");
    const char *const lines[] = {"\nfriction = 0.125\n", "\ninertia = 1\n",
                                 "\nspin = 7\n",         "\nfriction = 2\n",
                                 "\nfriction = 3\n",     "\nrolling_friction = 4\n"};
    for (size_t i = 0; i < COUNT_OF(lines); i++)
        ASSERT_HAS(saved, lines[i]);
}
END_TEST

/* Two balls that never meet slow from 2 to rest in 2 s, so kT falls from 4 with a mean of 4/3. */
TEST(periodic_pressure_follows_balls_that_slow)
{
    write_file(
        "s", "[world]\nboundary=periodic\ndeceleration=1\n[ball]\ny=1\nvx=2\n[ball]\ny=3\nvx=-2\n");
    ASSERT_NEAR(value_in(output_of("carom s -r summary -t 2"), "pressure") * 16 * 9, 2 * 4.0 / 3,
                1e-3);
}
END_TEST

/* A third of the energy goes to spin, which presses on nothing. */
TEST(periodic_pressure_leaves_spin_out)
{
    write_file("s", "[world]\nboundary=periodic\nfriction=1e9\nspin_restitution=1\n"
                    "[fill]\ncount=200\npacking=0.02\ntemperature=30\n");
    const double pressure = value_in(output_of("carom s -r summary --from 10 -t 20"), "pressure");
    ASSERT_NEAR(pressure * 16 * 9 / 200, 20 * (1 + 2 * 0.02), 1);
}
END_TEST
