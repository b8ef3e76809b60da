/* Reports on worlds with obstacles, sides, pockets, probes and events. */
#include "report/report.h"
#include "shell.h"

#define BALL "[ball]\nx=8\ny=4\nvx=2\n"

static const char *const added_columns[][2] = {
    {"[peg]\nx=1\ny=1\n", ""},
    {"[floor]\nrestitution=0.5\n", ",area"},
    {"[event]\ntime=0.5\nset=right.at=1\n", ",area"},
    {"[event]\ntime=0.5\nset=gravity=1\n", ""},
    {"[pocket]\ntop=1\n[event]\ntime=0.5\nremove=pocket1\n", ",pocketed"},
    {"[probe]\nname=west\n[probe]\n[pocket]\ntop=1\n[left]\nat=1\n",
     ",area,pocketed,west_balls,west_temperature,probe2_balls,probe2_temperature"},
};

TEST_EACH(a_quantity_comes_only_where_it_is_used_and_in_every_row, COUNT_OF(added_columns))
{
    write_file("s", format(BALL "%s", added_columns[_i][0]));
    const char *series = output_of("carom s -r series -t 1 --every 1");
    ASSERT_HAS(series, format(",pressure_error%s\n", added_columns[_i][1]));
    ck_assert_int_eq(count_of(series, ","), 3L * (17 + count_of(added_columns[_i][1], ",")));
    ck_assert_str_eq(output_of("carom s -r summary | cut -d ' ' -f 1 | paste -s -d , -"),
                     output_of("carom s -r series | head -n 1"));
}
END_TEST

TEST(a_probe_counts_its_region_and_colour_until_it_is_removed)
{
    write_file(
        "s",
        "[ball]\nx=1\nvy=1\ncolor=red\n[ball]\nx=3\nvy=-2\ncolor=blue\n[ball]\nx=12\ncolor=red\n"
        "[probe]\nname=all\nright=8\n[probe]\nname=reds\nright=8\ncolor=red\n"
        "[probe]\nname=none\nleft=14\n[event]\ntime=0.5\nremove=probe1\n");
    const char *series = output_of("carom s -r series -t 1 --every 1");
    ASSERT_HAS(series, ",2,1.25,1,0.5,0,nan\n");
    ASSERT_HAS(series, ",nan,nan,1,0.5,0,nan\n");
}
END_TEST

TEST(a_frame_calls_a_side_warm_or_cold_beside_the_balls_at_the_start)
{
    write_file("s", "[fill]\ncount=30\nradius=0.1\nspeed=2\n[left]\ntemperature=0.1\n");
    ASSERT_HAS(output_of("carom s -r frame -t 0"), "cold 0.1");
    ASSERT_HAS(output_of("carom s -r frame -t 0 -s left.temperature=50"), "warm 50");
}
END_TEST

static const char *const obstacles[][2] = {
    {"[wall]\npoints=11,0 11,9\n", "wall1"},
    {"[peg]\nid=7\nx=12\ny=4\nradius=1\n", "peg7"},
    {"[arc]\nx=8\ny=4\nradius=3\n", "arc1"},
};

TEST_EACH(a_hit_names_its_obstacle, COUNT_OF(obstacles))
{
    write_file("s", format(BALL "%s", obstacles[_i][0]));
    const char *log = output_of("carom s -r collisions -t 2");
    ASSERT_HAS(log, format(",1,%s,", obstacles[_i][1]));
    ASSERT_NEAR(cell_in(log, 0, "time"), 1.25, 1e-9);
    const char *card = output_of("carom s -r explain -t 2");
    ASSERT_HAS(card, format("ball 1 and %s\n", obstacles[_i][1]));
    ASSERT_HAS(card, "(1+e) u m = (1+1) * 2 * 1 = 4\n");
}
END_TEST

TEST(a_piston_has_its_velocity_and_does_work)
{
    write_file("s", BALL "[right]\nto=5\n");
    const char *log = output_of("carom s -r collisions -t 3");
    ASSERT_NEAR(cell_in(log, 0, "b_vx_before"), -1, 0);
    ASSERT_NEAR(cell_in(log, 0, "b_vx_after"), -1, 0);
    const char *card = output_of("carom s -r explain -t 3");
    ASSERT_HAS(card, "u = (v1 - w) . n = 3, as it moves at w = (-1, 0)\n");
    ASSERT_HAS(card, "work done       -impulse w . n = 6 * 1 = 6, energy lost 0\n");
    ASSERT_NEAR(value_in(output_of("carom s -r summary -t 3"), "area"), 13 * 9, 1e-9);
}
END_TEST

TEST(the_heat_on_the_card_is_that_in_the_ledger)
{
    write_file("s", BALL "[right]\ntemperature=3\n");
    const char *card = output_of("carom s -r explain -t 3.8");
    ASSERT_HAS(card, "as from a gas at kT = 3\n");
    ASSERT_NEAR(value_in(card, "heat given"),
                value_in(output_of("carom s -r summary -t 3.8"), "added"), 1e-4);
}
END_TEST

/* Three balls at kT = 2 for a quarter of the time, then two at kT = 4, and no hits. */
TEST(periodic_pressure_follows_the_balls_that_go)
{
    write_file("s",
               "[world]\nboundary=periodic\n[ball]\ny=1\nvx=2\n[ball]\ny=3\nvx=-2\n[ball]\ny=6\n"
               "[event]\ntime=25\nremove=ball3\n");
    const double pressure = value_in(output_of("carom s -r summary -t 100"), "pressure");
    ASSERT_NEAR(pressure * 16 * 9, 0.25 * 3 * 2 + 0.75 * 2 * 4, 0.005);
    ASSERT_NEAR(cell_in(output_of("carom s -r series -t 100 --every 25"), 4, "pressure"), pressure,
                0);
}
END_TEST

TEST_EACH(a_probe_leaves_the_pressure_of_a_gas_as_it_was, 2)
{
    const char *gas = format("[world]\nboundary=%s\n[fill]\ncount=50\nradius=0.3\ntemperature=9\n",
                             _i ? "periodic" : "walls");
    write_file("plain", gas);
    write_file("probed", format("%s[probe]\n", gas));
    const char *plain = output_of("carom plain -r summary --from 0.2 -t 1");
    const char *probed = output_of("carom probed -r summary --from 0.2 -t 1");
    ASSERT_NEAR(value_in(probed, "pressure"), value_in(plain, "pressure"), 1e-6);
    ASSERT_NEAR(value_in(probed, "pressure_error"), value_in(plain, "pressure_error"), 1e-6);
}
END_TEST

TEST_EACH(every_report_takes_a_world_with_no_balls, 3)
{
    write_file("s", format("[world]\nboundary=%s\n[peg]\nx=1\ny=1\n[probe]\n", boundary_names[_i]));
    for (const ReportKind *kind = report_kinds; kind->name; kind++)
        if (!kind->formats)
            ck_assert_str_ne(output_of(format("carom s -r %s -t 0.1", kind->name)), "");
#ifdef HAVE_IMAGES
    ASSERT_HAS(output_of("carom s -r picture -t 0.1 --every 0.05 -o a.svg && cat a.svg"), "</svg>");
#endif
    const char *summary = output_of("carom s -r summary");
    ASSERT_HAS(summary, "balls 0\nmass 0\n");
    ASSERT_HAS(summary, _i == BOUNDARY_OPEN ? "pressure nan\n" : "pressure 0\n");
}
END_TEST

TEST(a_side_that_has_waited_is_named_once)
{
    write_file("s", BALL "[right]\nto=15.5\nspeed=4\n");
    ck_assert_str_eq(shell("carom s -r summary -t 1").err, "");
    const Outcome outcome = shell("carom s -r series -t 5");
    ck_assert_int_eq(outcome.status, 0);
    ck_assert_int_eq(count_of(outcome.err, "carom: the right wall had to wait"), 1);
}
END_TEST

TEST(a_side_that_an_event_moves_has_not_waited)
{
    write_file("s", BALL "[event]\ntime=1\nset=right.to=1\n");
    ck_assert_str_eq(shell("carom s -r summary").err, "");
}
END_TEST

TEST(a_frame_of_a_gas_has_the_pressure_of_its_last_moments)
{
    write_file("s", "[fill]\ncount=50\nradius=0.1\ntemperature=9\n[right]\nto=4\n");
    const double pressure = value_in(output_of("carom s -r summary --from 3 -t 5"), "pressure");
    ASSERT_HAS(output_of("carom s -r frame -t 5 | tr -s ' '"),
               format(" pressure %.3g area 108 ", pressure));
}
END_TEST

TEST(the_card_of_a_free_piston_has_both_masses)
{
    write_file("s", BALL "[right]\nat=4\nmass=3\n");
    const char *card = output_of("carom s -r explain -t 2");
    ASSERT_HAS(card, "(1+e)u/(1/m+1/M) = (1+1)*2/(1/1+1/3) = 3\n");
    ASSERT_HAS(card, "w + impulse n / M = (1, 0)\n");
    ASSERT_HAS(card, "energy lost     0 ");
    ASSERT_HAS(output_of("carom s -s right.at=0 -r explain -t 4"), "(1+e) u m = (1+1) * 2 * 1");
}
END_TEST

/* The belt gives the block 1 N s, and moves at 3 m/s. */
TEST(the_card_of_a_belt_has_the_work_of_its_friction)
{
    write_file("s",
               "[world]\nfriction=0.25\n[ball]\ny=1\nvy=-2\ninertia=block\n[floor]\nslide=3\n");
    const char *card = output_of("carom s -r explain -t 1");
    ASSERT_HAS(card, "s = (v1 - w) . t + r1 spin1 = -3\n");
    ASSERT_HAS(card, "-friction w . t = 3, energy lost 2.5\n");
}
END_TEST

TEST(an_event_does_not_suppose_that_a_free_piston_flies_on)
{
    write_file("s", "[ceiling]\nat=4\nmass=1\npush=5\ninward_speed=1\n[floor]\ntemperature=9\n"
                    "[fill]\ncount=20\nradius=0.1\ntemperature=9\n"
                    "[event]\ntime=20\nset=ceiling.push=9\n");
    ASSERT_NEAR(value_in(output_of("carom s -r summary -t 21"), "drift"), 0, 1e-8);
}
END_TEST

TEST(a_block_is_at_rest_when_friction_has_stopped_it)
{
    write_file("s", "[world]\ngravity=10\nfriction=0.2\n[ball]\ny=0.5\nvx=3\ninertia=block\n");
    ASSERT_NEAR(value_in(output_of("carom s -r summary --stop rest"), "time"), 1.5, 0.01);
}
END_TEST

TEST(a_sweep_calls_a_block_by_its_word)
{
    write_file("s", BALL);
    ck_assert_str_eq(output_of("carom s -r sweep -t 0 --vary ball1.inertia=block,ring --show mass"),
                     "ball1.inertia,mass\nblock,1\n1,1\n");
}
END_TEST

TEST(a_beam_that_is_scattered_is_no_gas)
{
    ASSERT_LACKS(output_of("carom rutherford -r frame -t 8"), "temperature");
}
END_TEST
