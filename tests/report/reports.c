#include "report/report.h"
#include "run/progress.h"
#include "shell.h"

#define CARTS "carom --ball 'mass=1200 x=0 vx=20' --ball 'mass=800 x=10' -e 0.3 "

TEST(the_names_and_columns_are_those_promised)
{
    static const char names[] =
        "time,balls,mass,solver,kinetic,potential,energy,px,py,lost,added,drift,ball_hits,wall_"
        "hits,overlap,temperature,pressure,pressure_error\n";
    ck_assert_str_eq(output_of("carom -r series | head -n 1"), names);
    ck_assert_str_eq(output_of("carom -r summary | cut -d ' ' -f 1 | paste -s -d , -"), names);
    ck_assert_str_eq(output_of("carom -r state | head -n 1"),
                     "id,x,y,vx,vy,radius,mass,color,name\n");
    ck_assert_str_eq(output_of("carom -r collisions -t 0"),
                     "time,a,b,x,y,nx,ny,impulse,lost,a_vx_before,a_vy_before,b_vx_before,b_vy_"
                     "before,a_vx_after,a_vy_after,b_vx_after,b_vy_after\n");
}
END_TEST

TEST(a_summary_has_the_closed_form_values)
{
    const char *summary = output_of(CARTS "-r summary");
    ASSERT_HAS(summary, "time 10\nballs 2\nmass 2000\nsolver exact\n");
    ASSERT_NEAR(value_in(summary, "px"), 24000, 1e-9);
    ASSERT_NEAR(value_in(summary, "lost"), 87360, 1e-8);
    ASSERT_NEAR(value_in(summary, "temperature"), 152640 / 2.0, 1e-8);
    ASSERT_HAS(summary, "pressure nan\npressure_error nan\n");
}
END_TEST

TEST(explain_works_the_collision_out)
{
    const char *card = output_of(CARTS "-r explain | tr -s ' '");
    ASSERT_HAS(card, "n = (1, 0)");
    ASSERT_HAS(card, "(1+0.3)*20/(1/1200+1/800) = 12480");
    ASSERT_HAS(card, "after (9.6, 0) (15.6, 0)\n");
    ASSERT_HAS(card, "after (11520, 0) (12480, 0) (24000, 0)\n");
    ASSERT_HAS(card, "after 55296 97344 152640\nenergy lost 87360 (36.4%)");
    ASSERT_HAS(output_of(CARTS "-r explain --from 1"), "No collision from t=1 to t=10");
    ASSERT_HAS(output_of("carom toss -r explain -t 2"), ", friction ");
    ASSERT_HAS(output_of("carom mirror -r explain -t 2"), "on one ball only");
}
END_TEST

TEST(the_log_puts_the_lower_id_first_and_names_walls)
{
    write_file("s", "[ball]\nid=9\nx=2\nvx=2\n[ball]\nid=4\nx=4\n");
    const char *log = output_of("carom s -r collisions -t 7");
    ASSERT_HAS(log, "\n0.5,4,9,3.5,4.5,-1,0,2,0,0,0,2,0,2,0,0,0\n6.25,4,right,16,4.5,1,0,4,0,2,0,0,"
                    "0,-2,0,0,0\n");
    ck_assert_int_eq(count_of(output_of("carom s -r collisions -t 7 --from 1"), "\n"), 2);
}
END_TEST

TEST(the_log_of_a_pile_is_in_order_and_complete)
{
    const char *log = output_of("carom pile -r collisions -t 3");
    const char *summary = output_of("carom pile -r summary -t 3");
    ASSERT_NEAR(count_of(log, "\n") - 1,
                value_in(summary, "ball_hits") + value_in(summary, "wall_hits"), 0);
    double last = 0;
    for (const char *row = strchr(log, '\n'); row[1]; row = strchr(row + 1, '\n')) {
        ASSERT_NEAR(fmin(strtod(row + 1, NULL) - last, 0), 0, 1e-12);
        last = strtod(row + 1, NULL);
    }
}
END_TEST

TEST(a_series_samples_from_and_every_and_changes_nothing)
{
    const char *series = output_of("carom -r series --from 0.1 --every 0.1 -t 0.7");
    ck_assert_int_eq(count_of(series, "\n"), 8);
    ck_assert(cell_in(series, 0, "time") == 0.1 && cell_in(series, 6, "time") == 0.7);
    ASSERT_HAS(output_of("carom -r series -t 1 --every 0.3"), "\n0.9,");
    ck_assert_int_eq(count_of(output_of("carom -r series -t 1"), "\n"), 62);
    ck_assert_str_eq(output_of("carom pile -r series -t 3 --every 0.125 | tail -n 1"),
                     output_of("carom pile -r summary -t 3 | cut -d ' ' -f 2 | paste -s -d , -"));
}
END_TEST

TEST(pressure_on_walls_is_impulse_over_time_and_perimeter)
{
    write_file("flying", "[ball]\nvx=15\n");
    write_file("resting", "[world]\ngravity=10\n[ball]\ny=0.5\nmass=3\n");
    ASSERT_NEAR(value_in(output_of("carom flying -r summary -t 10"), "pressure"),
                10 * 30 / (10 * 50.0), 1e-12);
    ASSERT_NEAR(value_in(output_of("carom resting -r summary --from 2"), "pressure"), 30 / 50.0,
                1e-6);
}
END_TEST

TEST(a_cooling_gas_has_the_mean_of_its_pressures)
{
    write_file(
        "s", "[world]\nboundary=periodic\nrestitution=0\n[ball]\nx=2\nvx=1\n[ball]\nx=7\nvx=-1\n");
    /* N kT is 2 for the first 2 s, and the one hit has impulse 1 at distance 1. */
    ASSERT_NEAR(value_in(output_of("carom s -r summary"), "pressure"), (2 * 2 + 0.5) / 10 / 144,
                1e-12);
}
END_TEST

/* Li, Nishikawa, Hoellmer, Maggs and Krauth, 2022. */
TEST(hard_disks_have_the_published_pressure)
{
    const double side = sqrt(72 * PI / 4 / 0.65);
    write_file("s", format("[world]\nwidth=%.17g\nheight=%.17g\nboundary=periodic\n[fill]\ncount="
                           "72\ntemperature=1\n",
                           side, side));
    const char *summary = output_of("carom s -r summary --from 100 -t 1500");
    ASSERT_NEAR(value_in(summary, "pressure"), 6.901074, 3 * value_in(summary, "pressure_error"));
    ASSERT_NEAR(value_in(summary, "pressure_error"), 0.008, 0.006);
}
END_TEST

TEST(xyz_has_a_frame_for_each_sample)
{
    const char *xyz = output_of("carom pair -r xyz -t 1 --every 0.5");
    ck_assert_int_eq(
        count_of(xyz, "2\nLattice=\"6 0 0 0 3 0 0 0 0.76\" Properties=species:S:1:id:I:1:pos:R:3:"),
        3);
    ASSERT_HAS(xyz, "Time=0 pbc=\"F F F\" about=");
    ASSERT_HAS(xyz, " restitution=0.92 wall_restitution=1\n"
                    "X 1 1.32 1.5 0 2 -0.3 0 2 -0.3 0 0.38 1 1 0.373 0.373 1 0\n");
    ASSERT_HAS(output_of("carom cooling -r xyz -t 0"), "pbc=\"T T F\"");
}
END_TEST

TEST(xyz_tells_the_fills_apart_and_reads_back)
{
    const char *xyz = output_of(
        "printf '[ball]\\nid=7\\nmass=2\\n[fill]\\ncount=3\\nmass=3\\n[ball]\\nx=1\\nmass=4\\n"
        "[fill]\\nid=5\\ncount=9\\nmass=6\\n' | carom - -s fill5.count=2 -r xyz -t 0 | tee frame");
    ASSERT_HAS(xyz, ":masses:R:1:color:R:3:mass:R:1:fill:I:1 ");
    ck_assert_str_eq(output_of("tail -n +3 frame | cut -d' ' -f2,13,17,18 | tr '\\n' ,"),
                     "7 2 2 0,8 3 3 1,9 3 3 1,10 3 3 1,11 4 4 0,12 6 6 5,13 6 6 5,");
    ck_assert_str_eq(output_of("carom frame -r state -t 0 2>&1 | cut -d, -f7 | tr '\\n' ,"),
                     "mass,2,3,3,3,4,6,6,");
}
END_TEST

TEST(a_frame_has_the_size_and_glyphs_asked_for)
{
    const char *frame = output_of("LC_ALL=C carom -r frame -t 2 --size 100x30");
    ck_assert_uint_eq(strlen(frame), 101UL * 30);
    ASSERT_HAS(frame, " masses  t=2.00");
    ASSERT_HAS(frame, " 1.8 ");
    ASSERT_HAS(frame, "q quit");
    ASSERT_HAS(output_of("carom -r frame"), "\u2594");
}
END_TEST

TEST_EACH(a_saved_world_reads_back_to_the_same_bits, 3)
{
    static const char *const scenes[] = {"masses", "pile", "cooling"};
    const char *state = output_of(format("carom %s -t 4 -r state", scenes[_i]));
    const Outcome again =
        shell(format("carom %s -t 4 -r scene | carom - -t 0 -r state", scenes[_i]));
    ck_assert(strcmp(again.out, state) == 0);
    ck_assert_str_eq(again.err, "");
}
END_TEST

TEST(time_0_is_the_scene_as_written)
{
    ASSERT_HAS(output_of("carom --ball 'x=0 vx=1' --ball x=1 -r state -t 0"), "\n1,0,4.5,1,0,");
}
END_TEST

TEST_EACH(a_run_that_would_never_end_is_refused, 2)
{
    const Outcome outcome =
        shell(_i ? "carom chaos -r summary -t 1e12" : "carom gas -r summary -t 1e30");
    ck_assert_int_eq(outcome.status, 1);
    ASSERT_HAS(outcome.err, "would never end");
}
END_TEST

TEST(the_time_to_go_is_judged_by_what_this_job_has_run)
{
    ck_assert(freopen("line", "w", stderr));
    Progress progress = progress_start(false, 80);
    progress.wanted = true;
    progress.start -= 1e6;
    progress.due = 0;
    progress_show(&progress, 90, 100);
    fflush(stderr);
    ASSERT_HAS(read_file("line"), "(90%), about 1000");
}
END_TEST

TEST(only_an_overlap_past_the_bound_is_warned_of)
{
    const Error within = report_warning(&(Ledger){.deepest_overlap = OVERLAP_BOUND});
    const Error past = report_warning(&(Ledger){.deepest_overlap = 0.6});
    ck_assert_str_eq(within.message, "");
    ASSERT_HAS(past.message, "reached 60% of a radius, past the bound of 10%");
}
END_TEST

TEST(no_timescale_skips_or_repeats_samples)
{
    static const struct {
        const char *options, *times;
    } cases[] = {
        {"pair -s timescale=1e30", "time,0,10\n"},
        {"pair -s timescale=1e30 --every 4", "time,0,4,8\n"},
        {"pair -s timescale=1e-30 --every 5", "time,0,5,10\n"},
        {"pair -s timescale=1e-30 --from 5 -t 5", "time,5\n"},
        {"mirror -s timescale=0.01 -t 0.02", "time,0,0.01,0.02\n"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        ck_assert_str_eq(
            output_of(format("carom %s -r series | head | cut -d , -f 1 | paste -s -d , -",
                             cases[i].options)),
            cases[i].times);
}
END_TEST

TEST(samples_too_close_to_tell_apart_are_refused)
{
    const Outcome outcome =
        shell("carom pair -r series -s timescale=1e-15 --from 5 -t 5.000000000001");
    ck_assert_int_eq(outcome.status, 2);
    ASSERT_HAS(outcome.err, "cannot be told apart");
}
END_TEST

TEST(trails_finer_than_the_solvers_round_off_come_to_an_end)
{
    ASSERT_HAS(output_of("carom mirror -r frame -s timescale=1e-12 -t 1.000000000001"), " t=1 ");
}
END_TEST

TEST(a_caption_that_is_cut_says_so)
{
    ASSERT_HAS(output_of("carom pi -r frame --size 44x12 -t 0"), "...");
    ASSERT_LACKS(output_of("carom pi -r frame --size 100x30 -t 0"), "...");
}
END_TEST
