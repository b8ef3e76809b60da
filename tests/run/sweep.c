#include "shell.h"

#define THROW "carom --ball 'x=0 y=0 speed=20 angle=30 name=shot' -g 10 --stop 'shot.y<0' "

TEST(a_grid_has_a_row_for_each_run_with_the_last_key_fastest)
{
    const char *rows = output_of(THROW "-r sweep --vary g=5,1000cm/s2 --vary shot.angle=15..75:5 "
                                       "--show shot.x");
    ck_assert_int_eq(count_of(rows, "\n"), 11);
    for (int i = 0; i < 10; i++) {
        const double gravity = i < 5 ? 5 : 10;
        const double angle = 15 + 15 * (i % 5);
        ck_assert_double_eq(cell_in(rows, i, "g"), gravity);
        ck_assert_double_eq(cell_in(rows, i, "shot.angle"), angle);
        ASSERT_NEAR(cell_in(rows, i, "shot.x"), 400 * sin(angle * PI / 90) / gravity, 1e-10);
    }
}
END_TEST

TEST(values_are_round_and_names_do_not_repeat)
{
    ck_assert_str_eq(output_of("carom pair -t 0 -r sweep --vary ball1.vx=-20..30cm/s:6 "
                               "--show ball1.vx | tr '\\n' ' '"),
                     "ball1.vx,ball1.vx.end -0.2,-0.2 -0.1,-0.1 0,0 0.1,0.1 0.2,0.2 0.3,0.3 ");
    ck_assert_str_eq(output_of("carom pair -t 0 -r sweep --vary solver=exact,contact "
                               "--vary title==x --show solver"),
                     "solver,title,solver.end\nexact,'=x,exact\ncontact,'=x,contact\n");
}
END_TEST

TEST(a_row_is_the_summary_of_its_run)
{
    const char *run = "carom piston -n 40 --from 1 -t 3 --show pressure,pressure_error,kinetic.max";
    ck_assert_str_eq(output_of(format("%s -r sweep --vary e=1,0.9 | tail -n 1", run)),
                     output_of(format("%s -e 0.9 -r summary | awk '{s = s \",\" $2} "
                                      "END {print 0.9 s}'",
                                      run)));
}
END_TEST

TEST(repeats_are_averaged_alike_for_any_number_of_jobs)
{
    const char *run = "carom gas -n 30 -t 1 --show ball_hits";
    double hits[3];
    for (int i = 0; i < 3; i++)
        hits[i] = value_in(output_of(format("%s --seed %d -r summary", run, 5 + i)), "ball_hits");
    const double mean = (hits[0] + hits[1] + hits[2]) / 3;
    const double squares = pow(hits[0] - mean, 2) + pow(hits[1] - mean, 2) + pow(hits[2] - mean, 2);
    const char *sweep = format("%s --seed 5 --repeat 3 --vary fill.count=60,30,5 -r sweep", run);
    const char *rows = output_of(format("%s --jobs 1", sweep));
    ASSERT_NEAR(cell_in(rows, 1, "ball_hits"), mean, 1e-12);
    ASSERT_NEAR(cell_in(rows, 1, "ball_hits.error"), sqrt(squares / 6), 1e-12);
    ck_assert_str_eq(rows, output_of(format("%s --jobs 7", sweep)));
}
END_TEST

TEST(a_run_that_fails_spoils_only_its_row)
{
    const Outcome outcome =
        shell("carom gas -t 0 -r sweep --vary fill.packing=0.99,0.1 --show balls -n 9 -o out");
    ck_assert_int_eq(outcome.status, 1);
    ASSERT_HAS(outcome.err, "fill.packing=0.99: ");
    ASSERT_HAS(outcome.err, "1 of 2 runs failed");
    ck_assert_str_eq(read_file("out"), "fill.packing,balls\n0.99,nan\n0.1,9\n");
}
END_TEST

static const char *const refusals[][2] = {
    {"--vary gravty=1,2", "the nearest world key is 'gravity'"},
    {"--vary e=0.5,1.5", "restitution must be from 0 to 1"},
    {"--vary e=-1..1", "restitution must be from 0 to 1"},
    {"--vary g=1..2kg", "'kg' is not a unit"},
    {"--vary g=1..2:1", "2 or more"},
    {"--vary g", "has no values"},
    {"--vary g=1,2 --vary gravity=3", "varied already"},
    {"--vary seed=1..20:3", "must be whole"},
    {"--vary ball9.vx=1,2", "no ball9"},
    {"--vary g=1..2:4000 --vary e=0..1:4000", "past the limit"},
    {"--vary g=1,2 --show pz", "did you mean px?"},
    {"--vary g=1,2 --stop 'ball9.x>1'", "no ball9"},
    {"--vary g=1,2 -o a -r state", "the state report is of one run"},
    {"--solve g=1..2", "go together"},
    {"--solve g=1,2 --for px=0", "give the range"},
    {"--solve g=1..2 --for px", "is not QUANTITY=VALUE"},
};

TEST_EACH(a_bad_sweep_is_refused_before_any_run, COUNT_OF(refusals))
{
    const Outcome outcome = shell(format("carom pair -r sweep %s", refusals[_i][0]));
    ck_assert_int_eq(outcome.status, 2);
    ck_assert_str_eq(outcome.out, "");
    ASSERT_HAS(outcome.err, refusals[_i][1]);
}
END_TEST

/* The first run is over at once, and the second takes far longer than the test. */
#define ENDLESS "carom gas -t 2e5 -r sweep --vary fill.count=0,300 --show balls --jobs 2"

static const char *const signals[] = {"TERM", "KILL"};

TEST_EACH(no_worker_outlives_a_sweep, COUNT_OF(signals))
{
    output_of(
        format("soon() { for n in $(seq 999); do eval \"$1\" && return; sleep 0.01; done; false; "
               "}\n" ENDLESS " >out & p=$!\n"
               "soon 'grep -qs ^0,0 out'; w=$(cat /proc/$p/task/$p/children)\n"
               "kill -%s $p; wait $p; test -n \"$w\" || exit 1\n"
               "for i in $w; do soon '! grep -qs ^State:.[RS] /proc/$i/status' || exit 1; done",
               signals[_i]));
}
END_TEST

TEST(a_sweep_goes_on_from_its_finished_runs)
{
    const char *run = "carom gas -t 2 -n 30 -r sweep --repeat 2 --vary e=0.9..1:40 --show kinetic";
    const char *whole = output_of(run);
    const char *job = format("%s --jobs 1 -o out --checkpoint saved", run);
    /* The limit on the size of files cuts the checkpoint short, in the middle of a run. */
    ASSERT_HAS(shell(format("ulimit -f 2; %s", job)).err, "cannot write saved");
    ASSERT_HAS(shell(format("%s --seed 2", job)).err, "other options");
    output_of("cp saved copy");
    /* With room for no more, it keeps what it had. */
    shell(format("ulimit -f 1; %s", job));
    ck_assert_str_eq(output_of("cmp -n 1000 saved copy && wc -c <saved"), "1015\n");
    output_of(job);
    ck_assert_str_eq(read_file("out"), whole);
    ck_assert_str_eq(output_of("ls | grep -e saved -e unfinished || true"), "");
    /* With the first run gone, the rest are kept until it has been made again. */
    output_of("{ head -c 55 copy; tail -c +96 copy; } >saved");
    output_of(job);
    ck_assert_str_eq(read_file("out"), whole);
}
END_TEST

TEST(a_checkpoint_of_a_sweep_of_version_1_is_not_run_again)
{
    output_of(format("cp '%s' saved && chmod u+w saved",
                     source_path("tests/fixtures/sweep-checkpoint-1/saved")));
    /* Its run would take far more time than this allows. */
    output_of("ulimit -t 2; carom gas -n 20 -t 1e7 -r sweep --vary e=1 --show balls -o out "
              "--checkpoint saved");
    ck_assert_str_eq(read_file("out"), "e,balls\n1,20\n");
}
END_TEST

static const struct {
    const char *question;
    double answer, tolerance;
} problems[] = {
    {"shot.angle=1..89 --for shot.x=20", 15, 1e-10},
    {"shot.angle=1..88 --for shot.x=39.9999", 44.935941, 1e-5},
    {"shot.angle=1..88 --for shot.x=max", 45, 1e-5},
    {"shot.angle=10..40 --for shot.x=min", 10, 0},
    {"shot.speed=0..50 --for shot.y.max=500cm", 20, 1e-10},
    {"g=0..40 --for time=20", 1, 1e-10},
};

TEST_EACH(solving_finds_the_first_value, COUNT_OF(problems))
{
    const char *got = output_of(format(THROW "-r summary --solve %s", problems[_i].question));
    ASSERT_NEAR(strtod(strchr(got, ' '), NULL), problems[_i].answer, problems[_i].tolerance);
    ASSERT_HAS(got, "\nstopped 1\n");
}
END_TEST

TEST(solving_takes_whole_keys_counts_and_sweeps)
{
    ck_assert_str_eq(output_of("carom gas -t 0 -s fill.mass=2 -r summary --show balls "
                               "--solve fill.count=1..200 --for mass=74"),
                     "fill.count 37\nballs 37\n");
    const char *wall = "carom --ball 'x=8 y=4' -s boundary=walls -t 1 -r summary --show ball1.vx";
    const char *got = output_of(format("%s --solve ball1.vx=0..50 --for wall_hits=2", wall));
    ASSERT_NEAR(value_in(got, "ball1.vx"), 22.5, 1e-9);
    ASSERT_HAS(got, "\nball1.vx.end ");
    const char *rows = output_of(THROW "-r sweep --vary shot.angle=15,45 --show time "
                                       "--solve shot.speed=1..99 --for shot.x=20");
    ASSERT_NEAR(cell_in(rows, 0, "shot.speed"), 20, 1e-10);
    ASSERT_NEAR(cell_in(rows, 1, "time"), 2, 1e-10);
}
END_TEST

TEST(no_solution_says_what_was_in_reach)
{
    Outcome outcome = shell(THROW "-r summary --solve shot.angle=15..45 --for shot.x=100");
    ck_assert_int_eq(outcome.status, 1);
    ASSERT_HAS(outcome.err, "from 20 to 40");
    outcome = shell("carom --ball 'x=8 y=4' -s boundary=walls -t 1 -r summary "
                    "--solve ball1.vx=1..10 --for ball1.vx=0");
    ASSERT_HAS(outcome.err, "jumps past it at ball1.vx=7.5");
}
END_TEST

#ifdef HAVE_IMAGES
TEST(a_sweep_is_drawn_with_its_error_bars)
{
    const char *run = "carom gas -n 20 -t 1 --vary e=0.8,0.9 --vary g=0..2:3 --show kinetic";
    output_of(format("%s --repeat 3 -r sweep -o rows -r plot -o bars.svg", run));
    output_of(format("%s -r plot -o plain.svg", run));
    ck_assert_int_eq(count_of(read_file("rows"), "\n"), 7);
    /* Markers and bars have lines of this width, and there is a bar for each of six points. */
    const char *lines = "grep -c 'stroke-width[:=\"]*1\\.5'";
    ASSERT_NEAR(strtod(output_of(format("%s bars.svg", lines)), NULL),
                strtod(output_of(format("%s plain.svg", lines)), NULL) + 6, 0);
    ASSERT_HAS(shell("carom pair --vary e=0..1:13 --vary g=0,1 -r plot -o a.svg").err, "12 curves");
    ASSERT_HAS(shell("carom pair --vary stick=no,yes -r plot -o a.svg").err, "must be numbers");
}
END_TEST
#endif
