/* Impacts of many bodies at once, and of balls on links. */
#include "worlds.h"

static const char *const solvers[] = {"exact", "contact"};

TEST_EACH(a_ball_that_strikes_two_sends_them_off_alike, 2)
{
    Engine engine = engine_of(
        format("solver=%s boundary=open | x=-2 y=0 vx=1 | x=0 y=0.5 | x=0 y=-0.5", solvers[_i]));
    const Ball *balls = run_to(&engine, 3)->balls;
    ASSERT_NEAR(balls[0].velocity.x, -0.2, 1e-12);
    ASSERT_NEAR(vec2_length(balls[1].velocity), 0.4 * sqrt(3), 1e-12);
    ASSERT_NEAR(balls[1].velocity.y, -balls[2].velocity.y, 1e-12);
    engine_free(&engine);
}
END_TEST

TEST_EACH(a_ball_that_falls_between_two_pegs_comes_straight_back, 2)
{
    Engine engine = engine_of(
        format("solver=%s | x=8 y=6 vy=-1 | [peg] x=7.6 y=4 | [peg] x=8.4 y=4", solvers[_i]));
    const Vec2 velocity = run_to(&engine, 2)->balls[0].velocity;
    ASSERT_NEAR(vec2_length(vec2_sub(velocity, (Vec2){0, 1})), 0, 1e-12);
    engine_free(&engine);
}
END_TEST

TEST_EACH(a_ball_on_a_rod_rebounds_by_its_restitution_at_any_angle, 6)
{
    const double angle = (const double[]){10, 45, 80}[_i % 3];
    const double restitution = _i < 3 ? 1 : 0.5;
    const double wall = 0.5 + 4 * sin(angle * PI / 180);
    Engine engine = engine_of(format("boundary=open restitution=%g | x=0 y=-4 vx=4 | [link] a=1 "
                                     "x=0 y=0 kind=rod | [wall] points=\"%.17g,-9 %.17g,9\"",
                                     restitution, wall, wall));
    const World *world = run_to(&engine, 2);
    ck_assert_uint_eq(world->ledger.wall_hits, 1);
    ASSERT_NEAR(vec2_length(world->balls[0].velocity), 4 * restitution, 1e-3);
    engine_free(&engine);
}
END_TEST

TEST_EACH(a_bob_that_only_grazes_the_floor_swings_on, 2)
{
    Engine engine = engine_of(
        format("gravity=9.8 | x=12 y=4.5 | [link] a=1 x=8 y=4.5 kind=%s", _i ? "rod" : "string"));
    const World *world = run_to(&engine, 20);
    ck_assert_uint_eq(world->ledger.wall_hits, 0);
    ASSERT_NEAR(totals_of(world).energy / world->ledger.start, 1, 1e-5);
    engine_free(&engine);
}
END_TEST

TEST_EACH(links_in_line_bear_a_load_across_them, 4)
{
    const char *kind = _i % 2 ? "rod" : "string";
    Engine engine = engine_of(format(
        "gravity=9.8 | x=8 y=5 vy=%d | [link] a=1 x=6 y=5 kind=%s | [link] a=1 x=10 y=5 kind=%s",
        _i / 2 * 3, kind, kind));
    const World *world = run_to(&engine, 5);
    ASSERT_NEAR(world->balls[0].position.y, 5, 0.005);
    ASSERT_NEAR(top_speed(world), 0, 1e-3);
    engine_free(&engine);
}
END_TEST

TEST(a_string_that_is_drawn_taut_by_degrees_books_what_it_takes)
{
    Engine engine =
        engine_of("gravity=9.8 restitution=0.95 friction=0.5 | x=1 y=7.5 vx=-1 | x=5.5 y=3 "
                  "radius=1 | [link] a=1 kind=spring b=2 stiffness=100 | [link] a=2 x=5.5 y=9");
    ASSERT_NEAR(drift_of(run_to(&engine, 10)), 0, 0.02);
    engine_free(&engine);
}
END_TEST

static double worst_stretch(const World *world)
{
    const PartList *links = &world->apparatus.lists[THING_LINK];
    double worst = 0;
    for (const Part *part = links->parts; part < links->parts + links->count; part++) {
        const double stretch = world_link_span(world, &part->link).length / part->link.length - 1;
        worst = fmax(worst, part->link.kind == LINK_ROD ? fabs(stretch) : stretch);
    }
    return worst;
}

/* Rows of balls, each hung from the one above, and joined to the one before. */
static char *net_of(int rows, int columns, const char *kind, bool braced)
{
    char *balls = "boundary=open gravity=9.8";
    char *links = "";
    for (int i = 0; i < rows * columns; i++) {
        const int row = i / columns;
        const int column = i % columns;
        balls = format("%s | x=%g y=%d radius=0.1", balls, column + 0.5 * row, -row);
        if (row > 0)
            links = format("%s | [link] a=%d b=%d kind=%s", links, i + 1, i + 1 - columns, kind);
        if (column > 0)
            links = format("%s | [link] a=%d b=%d kind=%s", links, i + 1, i, kind);
        if (braced && row > 0 && column > 0)
            links = format("%s | [link] a=%d b=%d kind=rod | [link] a=%d b=%d kind=rod", links,
                           i + 1, i - columns, i, i + 1 - columns);
    }
    return format("%s %s | [link] a=1 x=-1 y=0 kind=rod", balls, links);
}

TEST_EACH(chains_nets_and_braced_frames_keep_their_lengths, 4)
{
    Engine engine = engine_of(_i == 0   ? net_of(1, 200, "rod", false)
                              : _i == 1 ? net_of(1, 200, "string", false)
                              : _i == 2 ? net_of(6, 6, "rod", false)
                                        : net_of(3, 3, "rod", true));
    for (int step = 1; step <= 20; step++)
        ASSERT_NEAR(worst_stretch(run_to(&engine, 0.05 * step)), 0, 1e-5);
    const World *world = engine_world(&engine);
    ASSERT_NEAR(drift_of(world) / totals_of(world).kinetic, 0, 1e-3);
    engine_free(&engine);
}
END_TEST

TEST(a_spring_stays_with_its_own_copy_of_a_ball)
{
    Engine engine = engine_of(
        "boundary=periodic | x=7 vx=-6 | x=9 vx=6 | [link] a=1 b=2 kind=spring stiffness=0.5");
    const World *world = run_to(&engine, PI / 2);
    ASSERT_NEAR(world_spring_energy(world), 36, 1e-3);
    engine_free(&engine);
}
END_TEST

TEST(a_light_ball_between_taut_rods_shakes_at_its_true_rate)
{
    Engine engine =
        engine_of("boundary=open gravity=9.8 | x=0 y=-1 vx=0.01 radius=0.1 | x=0 y=-2 radius=0.1 "
                  "mass=1e4 | [link] a=1 x=0 y=0 kind=rod | [link] a=2 b=1 kind=rod");
    ASSERT_NEAR(run_to(&engine, 20 * PI / sqrt(2e4 * 9.8))->balls[0].velocity.x, 0.01, 5e-4);
    engine_free(&engine);
}
END_TEST

/* The string is all but in line with the wall's push, and is going slack too slowly to count. */
TEST_EACH(a_link_does_no_work_in_an_impact, 2)
{
    Engine engine = engine_of(format("gravity=9.8 restitution=0.5 | x=8.016 y=4 radius=1 vy=%g | "
                                     "[wall] points=\"6,5 10,5\" | [link] a=1 kind=string x=8 y=8",
                                     _i ? 0.5 : 0.3));
    const World *world = run_to(&engine, 0.01);
    ck_assert_uint_gt(world->ledger.wall_hits, 0);
    ASSERT_NEAR(top_speed(world), 0, 0.3);
    ASSERT_NEAR(drift_of(world), 0, 1e-4);
    engine_free(&engine);
}
END_TEST
