/* Strings, rods and springs, against closed forms. */
#include "impacts.h"

/* By the arithmetic-geometric mean. */
static double swing_period(double length, double gravity, double degrees)
{
    double a = 1;
    double b = cos(degrees * PI / 360);
    for (int i = 0; i < 9; i++) {
        const double mean = (a + b) / 2;
        b = sqrt(a * b);
        a = mean;
    }
    return 2 * PI * sqrt(length / gravity) / a;
}

static double stretch_of(const World *world)
{
    const PartList *links = &world->apparatus.lists[THING_LINK];
    double most = 0;
    for (const Part *part = links->parts; part < links->parts + links->count; part++)
        most = fmax(
            most, fabs(vec2_length(world_link_offset(world, &part->link)) / part->link.length - 1));
    return most;
}

TEST_EACH(a_pendulum_keeps_its_period_and_energy, 4)
{
    Engine engine = engine_of(
        format("boundary=open gravity=10 | x=1 y=0 radius=%g | [link] a=1 x=0 y=0 kind=%s",
               _i < 2 ? 0.5 : 0.01, _i % 2 ? "rod" : "string"));
    const World *world = run_to(&engine, 20.25 * swing_period(1, 10, 90));
    ASSERT_NEAR(totals_of(world).energy, 0, 1e-4);
    ASSERT_NEAR(world->balls[0].position.x, 0, 2e-3);
    ASSERT_NEAR(world->ledger.lost, 0, 1e-5);
    engine_free(&engine);
}
END_TEST

TEST(a_string_snaps_taut_with_no_rebound)
{
    Engine engine =
        engine_of("boundary=open gravity=10 | x=0.6 y=0 radius=0.1 | [link] a=1 x=0 y=0 length=1");
    ASSERT_NEAR(run_to(&engine, 0.38)->ledger.lost, 0, 0);
    ASSERT_NEAR(stretch_of(run_to(&engine, 0.42)), 0, 1e-7); /* between the ends of a substep */
    const World *world = run_to(&engine, 2);
    ASSERT_NEAR(world->ledger.lost, 5.12, 1e-6);
    ASSERT_NEAR(drift_of(world), 0, 1e-4);
    ck_assert_uint_eq(ledger_hits(&world->ledger), 0);
    engine_free(&engine);
}
END_TEST

TEST(a_double_pendulum_keeps_its_energy)
{
    Engine engine =
        engine_of("boundary=open gravity=10 | x=1 y=0.5 radius=0.05 | x=1.2 y=1.2 radius=0.05 | "
                  "[link] a=1 x=0 y=0 kind=rod | [link] a=1 b=2 kind=rod");
    ASSERT_NEAR(totals_of(run_to(&engine, 60)).energy, 17, 0.01);
    engine_free(&engine);
}
END_TEST

TEST_EACH(a_chain_with_a_heavy_end_hardly_stretches, 2)
{
    char *text = format("%s gravity=10 restitution=0.5 | [link] a=1 x=8 y=3 kind=rod",
                        _i ? "" : "boundary=open");
    for (int i = 1; i <= 20; i++)
        text = format("%s | x=%g y=3 radius=0.08 mass=%d", text, 8 + i / 4.0, i == 20 ? 100 : 1);
    for (int i = 1; i < 20; i++)
        text = format("%s | [link] a=%d b=%d kind=rod", text, i, i + 1);
    Engine engine = engine_of(text);
    for (int step = 1; step <= 120; step++)
        ASSERT_NEAR(stretch_of(run_to(&engine, step / 60.0)), 0, 1e-3);
    ASSERT_NEAR(drift_of(&engine.world) / engine.world.ledger.start, 0, 1e-3);
    engine_free(&engine);
}
END_TEST

TEST(a_rod_stands_a_heavy_ball_on_a_light_one)
{
    Engine engine = engine_of(
        "gravity=10 restitution=0 | x=8 y=0.5 | x=8 y=3 mass=100 | [link] a=1 b=2 kind=rod");
    const World *world = run_to(&engine, 5);
    ASSERT_NEAR(world->balls[1].position.y, 3, 5e-3);
    ASSERT_NEAR(top_speed(world), 0, 1e-4);
    engine_free(&engine);
}
END_TEST

TEST(a_cradle_on_strings_is_right_after_five_swings)
{
    char *text = format("boundary=open gravity=10 | x=-2 y=%.17g", -4 * sqrt(0.75));
    for (int i = 0; i < 5; i++)
        text = format("%s%s | [link] a=%d x=%d y=0", text, i ? format(" | x=%d y=-4", i) : "",
                      i + 1, i);
    Engine engine = engine_of(text);
    const World *world = run_to(&engine, 5.5 * swing_period(4, 10, 30));
    for (int i = 0; i < 5; i++)
        ASSERT_NEAR(world->balls[i].position.x, i == 4 ? 6 : i, 2e-3);
    engine_free(&engine);
}
END_TEST

TEST(a_ballistic_pendulum_rises_as_the_textbook_says)
{
    Engine engine =
        engine_of("boundary=open gravity=10 stick=yes | id=2 x=0 y=-2 radius=0.1 mass=2 | "
                  "id=1 x=-0.3 y=-2 vx=300 radius=0.01 mass=0.01 | [link] a=2 x=0 y=0");
    double highest = -2;
    for (int step = 1; step <= 60; step++)
        highest = fmax(highest, run_to(&engine, step / 60.0)->balls[0].position.y);
    ASSERT_NEAR(highest + 2, pow(3 / 2.01, 2) / 20, 1e-4);
    ck_assert_uint_eq(engine.world.apparatus.lists[THING_LINK].parts[0].link.a, 1);
    engine_free(&engine);
}
END_TEST

TEST_EACH(a_spring_keeps_its_period_and_energy, 2)
{
    const double stiffness = _i ? 8e6 : 8;
    Engine engine = engine_of(format("boundary=open | x=0 y=0 | x=3.5 y=0 mass=3 | [link] a=1 b=2 "
                                     "kind=spring length=3 stiffness=%g",
                                     stiffness));
    const double frequency = sqrt(stiffness / 0.75);
    /* It then passes its rest length, where an error of phase shows most. */
    const World *world = run_to(&engine, 20.5 * PI / frequency);
    ASSERT_NEAR(world->balls[1].position.x - world->balls[0].position.x, 3, 2e-4);
    ASSERT_NEAR(totals_of(world).energy / (stiffness / 8), 1, 5e-5);
    engine_free(&engine);
}
END_TEST

TEST(a_ball_on_a_spring_bounces_without_gaining_energy)
{
    Engine engine = engine_of("| x=3 y=4 | [link] a=1 x=-4 y=4 kind=spring length=1 stiffness=500");
    const double start = totals_of(engine_world(&engine)).energy;
    const World *world = run_to(&engine, 20);
    ck_assert_uint_gt(world->ledger.wall_hits, 100);
    ASSERT_NEAR(totals_of(world).energy / start, 1, 1e-3);
    engine_free(&engine);
}
END_TEST

TEST(a_link_too_short_to_follow_is_named)
{
    ASSERT_HAS(failure_of("| x=3 y=3 vy=100 | [link] a=1 x=3.0001 y=3 kind=rod", 1),
               "link1 is too stiff");
}
END_TEST

TEST(a_pocket_takes_a_ball_and_its_links)
{
    Engine engine = engine_of("| x=3 | x=9 vx=9 | [link] a=1 b=2 kind=spring | [pocket] left=12");
    const World *world = run_to(&engine, 1);
    ck_assert(world->count == 1 && !world_has_links(world));
    ASSERT_NEAR(drift_of(world), 0, 1e-4);
    run_to(&engine, 30);
    ck_assert_int_eq(engine_solver(&engine), SOLVER_EXACT);
    engine_free(&engine);
}
END_TEST
