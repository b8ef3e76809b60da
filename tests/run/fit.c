/* Measured tracks beside the model, and fits to them. */
#include "shell.h"

#include "base/random.h"

#define BOUNCE "[world]\ngravity = 9.8\n[ball]\nx = 1\ny = 1.02\nradius = 0.02\n"
#define PUCKS "carom pucks.csv -s ball1.radius=4cm -s ball2.radius=4cm -s ball1.mass=100g "
#define SWING "[world]\nboundary = open\ngravity = 9.8\n[ball]\nx = 0.6\ny = -0.8\nradius = 0.02\n"

static void copy_example(void)
{
    write_file("pucks.csv", read_file(source_path("data/examples/pucks.csv")));
}

/* The heights of that ball at 30 frames a second, in closed form, with noise of 2 mm. */
static void write_bounces(double restitution, int frames)
{
    Random random = {7};
    FILE *out = fopen("b.csv", "w");
    fputs("t,y\n", out);
    for (int frame = 0; frame < frames; frame++) {
        double speed = sqrt(2 * 9.8);
        double time = frame / 30.0 + speed / 9.8;
        for (; time > 2 * speed / 9.8 && speed > 1e-9; speed *= restitution)
            time -= 2 * speed / 9.8;
        const double height = speed > 1e-9 ? speed * time - 4.9 * time * time : 0;
        fprintf(out, "%.17g,%.5f\n", frame / 30.0, 0.02 + height + 0.002 * random_normal(&random));
    }
    fclose(out);
    write_file("b.ini", BOUNCE);
}

static void assert_found(const char *summary, const char *key, double truth)
{
    const double error = value_in(summary, format("%s.error", key));
    ASSERT_NEAR(value_in(summary, key), truth, 3.5 * error);
    ck_assert_msg(error < 0.02 * truth, "%s has an error of %g", key, error);
}

static const char *const guesses[] = {"-e 0.5", "-e 0 -g 1", "-e 1 -g 50", "-g 0"};
static const double restitutions[] = {0.4, 0.8, 0.97};

TEST_EACH(bounces_are_fitted_from_a_poor_guess, COUNT_OF(guesses) * COUNT_OF(restitutions))
{
    const double restitution = restitutions[(size_t)_i / COUNT_OF(guesses)];
    write_bounces(restitution, restitution > 0.9 ? 600 : 60);
    const char *summary =
        output_of(format("carom b.ini --data b.csv --fit restitution,gravity %s -r summary",
                         guesses[(size_t)_i % COUNT_OF(guesses)]));
    assert_found(summary, "restitution", restitution);
    assert_found(summary, "gravity", 9.8);
    ASSERT_NEAR(value_in(summary, "misfit"), 0.002, 0.0005);
}
END_TEST

TEST(a_best_value_at_a_limit_is_named)
{
    write_file("up.csv", "t,y\n0,0\n1,1.1\n2,3.9\n3,9\n4,16.1\n");
    const Outcome outcome = shell("carom up.csv -g 5 --fit gravity,start -r summary");
    ASSERT_HAS(outcome.out, "gravity 0\n");
    ASSERT_NEAR(value_in(outcome.out, "ball1.vy"), 4.01, 1e-6);
    ASSERT_HAS(outcome.err, "even the best model");
    write_bounces(1, 200);
    const char *summary = output_of("carom b.ini -e 0.5 --data b.csv --fit restitution -r summary");
    ASSERT_NEAR(value_in(summary, "restitution"), 1, 1e-4);
}
END_TEST

/* A straight line through (0, 0), (1, 1), (2, 1), (3, 3): the squares of its residuals add up to
 * 0.7. */
TEST(the_errors_are_those_of_the_textbook)
{
    write_file("line.csv", "t,x\n10,0\n11,1\n12,1\n13,3\n");
    const char *summary = output_of("carom line.csv --fit start -r summary");
    ASSERT_NEAR(value_in(summary, "ball1.x"), -0.1, 1e-7);
    ASSERT_NEAR(value_in(summary, "ball1.vx"), 0.9, 1e-7);
    ASSERT_NEAR(value_in(summary, "ball1.vx.error"), sqrt(0.35 / 5), 1e-7);
    ASSERT_NEAR(value_in(summary, "ball1.x.error"), sqrt(0.35 * 0.7), 1e-7);
    ASSERT_NEAR(value_in(summary, "misfit"), sqrt(0.7 / 4), 1e-9);
    ck_assert(value_in(summary, "time") == 3);
}
END_TEST

TEST(the_example_gives_what_it_was_made_with_and_its_scene_can_be_saved)
{
    copy_example();
    const char *summary = output_of(PUCKS "--fit restitution,ball2.mass,start -r summary");
    ck_assert(strncmp(summary, "restitution ", 12) == 0);
    assert_found(summary, "restitution", 0.8);
    assert_found(summary, "ball2.mass", 0.15);
    assert_found(summary, "ball1.vx", 0.6);
    const char *again = output_of(PUCKS "--fit restitution,ball2.mass,start -r scene -t 0 -o f.ini"
                                        " && carom f.ini --data pucks.csv -r summary");
    ck_assert(value_in(again, "misfit") == value_in(summary, "misfit"));
}
END_TEST

/* A wall that the model's ball never reaches gives no slope to follow. */
TEST(a_box_far_too_large_is_fitted)
{
    write_file("s.ini", "[ball]\nx = 1\ny = 1\nvx = 2\nvy = 1.3\nradius = 0.05\n");
    const char *summary = output_of(
        "carom s.ini -s width=2 -s height=1.5 -e 0.95 -r track --every 1/30 --digits 4 >s.csv && "
        "carom s.ini -e 0.5 --data s.csv --fit restitution,width,height,start -r summary");
    ASSERT_NEAR(value_in(summary, "height"), 1.5, 1e-3);
    ASSERT_NEAR(value_in(summary, "restitution"), 0.95, 1e-3);
}
END_TEST

static const char *const pendulums[] = {"", "length = 1\n", "kind = rod\nlength = 1\n"};

TEST_EACH(a_pendulum_is_fitted_with_its_start, COUNT_OF(pendulums))
{
    write_file("p.ini", format(SWING "[link]\na = 1\nx = 0\ny = 0\n%s", pendulums[_i]));
    const char *summary = output_of("carom p.ini -r track -t 2 --every 0.05 --digits 3 >p.csv && "
                                    "carom p.ini -g 4 --data p.csv --fit gravity,start -r summary");
    ASSERT_NEAR(value_in(summary, "gravity"), 9.8, 0.01);
    ASSERT_NEAR(value_in(summary, "ball1.x"), 0.6, 0.001);
}
END_TEST

TEST(a_pendulum_that_hangs_by_an_angle_gives_that_and_its_drag)
{
    write_file("p.ini", SWING "mass = 20 g\n[link]\na = 1\nx = 0\ny = 0\nlength = 1\nangle = 10\n");
    const char *summary = output_of(
        "carom p.ini -s link1.angle=40 -s linear_drag=0.004 -r track -t 3 --every 0.1 --digits 4 "
        ">p.csv && carom p.ini --data p.csv --fit linear_drag,start -r summary");
    ASSERT_NEAR(value_in(summary, "link1.angle"), 40, 0.02);
    ASSERT_NEAR(value_in(summary, "linear_drag"), 0.004, 2e-5);
}
END_TEST

TEST_EACH(a_block_that_slides_downhill_starts_on_the_floor, 4)
{
    const double acceleration = 9.8 * (sin(PI / 6) - 0.3 * cos(PI / 6));
    Random random = {(uint64_t)_i};
    char *rows = "t,x,y\n";
    for (int frame = 0; frame < 45; frame++) {
        const double time = frame / 30.0;
        const double x = 1 + acceleration * time * time / 2 + 0.002 * random_normal(&random);
        rows = format("%s%.9g,%.9g,%.9g\n", rows, time, x, 0.1 + 0.002 * random_normal(&random));
    }
    write_file("s.csv", rows);
    write_file("s.ini", "[world]\ngravity = 9.8\ntilt = 30\nfriction = 1\n"
                        "[ball]\nx = 2\ny = 0.1\nradius = 0.1\ninertia = block\n");
    const char *summary = output_of("carom s.ini --data s.csv --fit friction,start -r summary");
    assert_found(summary, "friction", 0.3);
    ck_assert(value_in(summary, "ball1.y") == 0.1);
}
END_TEST

TEST(a_chaotic_model_that_loses_the_tracks_does_not_converge)
{
    write_file("s.ini", "[world]\nwidth = 4\nheight = 3\n[peg]\nradius = 0.7\n"
                        "[ball]\nx = 0.5\ny = 1\nvx = 2\nvy = 1.3\nradius = 0.1\n");
    const Outcome outcome =
        shell("carom s.ini -r track -t 60 --every 0.05 --digits 5 >s.csv && "
              "carom s.ini -s peg1.radius=0.8 --data s.csv --fit ball1.vx -r summary");
    ASSERT_HAS(outcome.err, "did not converge");
    ck_assert_int_eq(outcome.status, 1);
}
END_TEST

TEST(a_fitted_component_keeps_the_other_that_a_speed_gave)
{
    write_file("s.ini", "[world]\nboundary = open\n[ball]\nx = 0\ny = 0\nspeed = 2\nangle = 90\n");
    write_file("s.csv", "t,x,y\n0,0,0\n1,1,2\n2,2,4\n");
    ASSERT_NEAR(value_in(output_of("carom s.ini --data s.csv --fit ball1.vx -r summary"), "misfit"),
                0, 1e-9);
}
END_TEST

/* A cart of 1 kg at 2 m/s meets one of 3 kg at t=1, and they go on together at 0.5 m/s. */
TEST(carts_that_stick_are_followed_in_their_places)
{
    char *rows = "t,x1,x2\n";
    for (int i = 0; i < 20; i++) {
        const double time = 0.15 * i;
        const double after = fmax(time - 1, 0);
        rows = format("%s%g,%g,%g\n", rows, time, 2 * time - 1.5 * after, 3 + after / 2);
    }
    write_file("c.csv", rows);
    const char *summary = output_of("carom c.csv -s stick=yes --fit ball2.mass -r summary");
    ASSERT_NEAR(value_in(summary, "ball2.mass"), 3, 1e-6);
    ASSERT_NEAR(value_in(summary, "misfit"), 0, 1e-6);
}
END_TEST

static const char *const own_scenes[] = {"masses", "cooling -n 50",
                                         "gas -n 50 -s boundary=channel"};

TEST_EACH(carom_agrees_with_its_own_track_and_no_other, COUNT_OF(own_scenes))
{
    const char *scene = own_scenes[_i];
    output_of(format("carom %s -r track -t 2 --every 0.125 -o own.csv", scene));
    const char *sweep = output_of(
        format("carom %s --data own.csv --vary seed=1,2 --show misfit -t 0 -r sweep", scene));
    ASSERT_NEAR(cell_in(sweep, 0, "misfit"), 0, 1e-9);
    ck_assert(cell_in(sweep, 1, "misfit") > 0.01);
}
END_TEST

static const struct {
    const char *arguments, *message;
    int status;
} refusals[] = {
    {"pucks.csv --fit ball1.mass,ball2.mass,start", "do not fix ball1.mass, ball2.mass:", 1},
    {"pucks.csv --fit restitution,stiffness", "--fit: stiffness is not a key", 2},
    {"pucks.csv --fit restitution,wall_restitution", "do not fix wall_restitution:", 1},
    {"pucks.csv --fit seed", "seed is not a real number", 2},
    {"pucks.csv --fit restitution=0.5", "only the names of keys", 2},
    {"pucks.csv --fit ball3.mass", "there is no ball 3", 2},
    {"pucks.csv --fit ball1.speed,start", "say the same thing", 2},
    {"pucks.csv --fit gravity --solve gravity=1..2 --for px=1", "cannot go with", 2},
    {"two.csv --fit gravity,start", "too few to fix 3 keys", 1},
    {"pair --fit restitution", "give some with --data", 2},
    {"pair --data balls.csv", "these are no tracks", 1},
    {"pair --data pucks.csv -o pucks.csv", "holds the measurements", 2},
    {"pucks.csv -r scene -o pucks.csv", "would drop its measurements", 2},
    {"doomed.ini --data pucks.csv --fit restitution", "did not converge", 1},
};

TEST_EACH(what_cannot_be_fitted_is_refused_by_its_cause, COUNT_OF(refusals))
{
    copy_example();
    write_file("two.csv", "t,y\n0,1\n1,2\n");
    write_file("balls.csv", "x,y\n1,2\n");
    write_file("doomed.ini", "[ball]\nx = 9\nvx = 10\n[ball]\nx = 1\n[event]\ntime = 0.5\n"
                             "set = width=10\n");
    const Outcome outcome = shell(format("carom -r summary %s", refusals[_i].arguments));
    ASSERT_HAS(outcome.err, refusals[_i].message);
    ck_assert_int_eq(outcome.status, refusals[_i].status);
}
END_TEST

#ifdef HAVE_IMAGES
TEST(pictures_and_plots_have_a_mark_for_each_sample)
{
    copy_example();
    output_of(PUCKS
              "--fit restitution,start -r plot -o all.svg -r picture -o with.svg && "
              "carom pucks.csv -r scene -t 0 -o bare.ini && "
              "carom bare.ini -t 0.6 -r picture -o without.svg && "
              "carom bare.ini -t 0.6 --plot ball1.x,ball1.y,ball2.x,ball2.y -r plot -o no.svg");
    ck_assert_int_ge(count_of(read_file("with.svg"), "<path"),
                     count_of(read_file("without.svg"), "<path") + 2 * 25);
    ck_assert_int_ge(count_of(read_file("all.svg"), "<path"),
                     count_of(read_file("no.svg"), "<path") + 2 * 4 * 25);
}
END_TEST
#endif
