/* Single collisions against closed forms, in both solvers. */
#include "worlds.h"

static const char *const solvers[] = {"solver=exact", "solver=contact"};

TEST_EACH(head_on_with_unequal_masses, 2)
{
    static const double restitutions[] = {1, 0.92, 0.5, 0};
    for (size_t i = 0; i < COUNT_OF(restitutions); i++) {
        const double e = restitutions[i];
        Engine engine = engine_of(
            format("%s width=100 restitution=%g | x=49 vx=1 mass=0.5 | x=51 vx=-0.5 mass=1.5",
                   solvers[_i], e));
        const World *world = run_to(&engine, 3);
        const double common = (0.5 * 1 - 1.5 * 0.5) / 2;
        ASSERT_NEAR(world->balls[0].velocity.x, common - e * 1.5 * 0.75, 1e-12);
        ASSERT_NEAR(world->balls[1].velocity.x, common + e * 1.5 * 0.25, 1e-12);
        ASSERT_NEAR(world->balls[1].position.x - world->balls[0].position.x,
                    1 + e * 1.5 * (3 - 1 / 1.5), 1e-9);
        ASSERT_NEAR(world->ledger.lost, (1 - e * e) * 1.5 * 1.5 * 0.375 / 2, 1e-12);
        ck_assert_uint_eq(world->ledger.ball_hits, 1);
        engine_free(&engine);
    }
}
END_TEST

TEST_EACH(an_oblique_hit_acts_along_the_normal, 2)
{
    Engine engine = engine_of(format("%s boundary=open | x=0 y=0 vx=1 | x=5 y=0.6", solvers[_i]));
    const Ball *balls = run_to(&engine, 10)->balls;
    ASSERT_NEAR(balls[0].velocity.x, 0.36, 1e-11);
    ASSERT_NEAR(balls[0].velocity.y, -0.48, 1e-11);
    ASSERT_NEAR(balls[1].velocity.x, 0.64, 1e-11);
    ASSERT_NEAR(balls[1].velocity.y, 0.48, 1e-11);
    engine_free(&engine);
}
END_TEST

TEST(balls_that_overlap_but_part_are_not_bounced)
{
    Engine engine = engine_of("overlap=keep | x=5 vx=-1 | x=5.5 vx=1");
    ASSERT_NEAR(run_to(&engine, 1)->balls[0].velocity.x, -1, 0);
    ck_assert_uint_eq(engine.world.ledger.ball_hits, 0);
    engine_free(&engine);
}
END_TEST

TEST_EACH(coincident_centres_give_no_nan, 2)
{
    Engine engine = engine_of(format("%s overlap=keep | x=5 vx=1 | x=5", solvers[_i]));
    /* `contact` eases them apart at a quarter of a radius a second. */
    ck_assert(isfinite(drift_of(run_to(&engine, 12))));
    ASSERT_NEAR(pairs_deepest_overlap(&engine.world), 0, 1e-9);
    engine_free(&engine);
}
END_TEST

TEST_EACH(walls_have_their_own_restitution_and_a_corner_is_two_hits, 2)
{
    Engine engine = engine_of(
        format("%s width=1 height=1 wall_restitution=0.5 | vx=1 vy=1 radius=0.1", solvers[_i]));
    const World *world = run_to(&engine, 0.8);
    ASSERT_NEAR(world->balls[0].position.x, 0.7, 1e-12);
    ASSERT_NEAR(world->balls[0].velocity.y, -0.5, 1e-15);
    ck_assert_uint_eq(world->ledger.wall_hits, 2);
    engine_free(&engine);
}
END_TEST

TEST_EACH(a_dropped_ball_keeps_its_parabola, 2)
{
    Engine engine = engine_of(format("%s gravity=9.8 | y=1.5", solvers[_i]));
    const World *world = run_to(&engine, 200 * sqrt(2 / 9.8));
    const double late = world->time - 200 * sqrt(2 / 9.8);
    ASSERT_NEAR(world->balls[0].position.y, 1.5 - 4.9 * late * late, 1e-9);
    ck_assert_uint_eq(world->ledger.wall_hits, 100);
    engine_free(&engine);
}
END_TEST

TEST_EACH(friction_in_a_bounce_is_coulombs, 2)
{
    Engine engine = engine_of(
        format("%s restitution=0.5 floor_friction=0.1 | x=2 y=1 vx=3 vy=-2 | x=12 y=1 vx=0.1 vy=-2",
               solvers[_i]));
    const World *world = run_to(&engine, 1);
    ASSERT_NEAR(world->balls[0].velocity.x, 3 - 0.1 * 1.5 * 2, 1e-12);
    ASSERT_NEAR(world->balls[1].velocity.x, 0, 1e-12);
    ASSERT_NEAR(drift_of(world), 0, 1e-12);
    engine_free(&engine);
}
END_TEST

TEST_EACH(balls_meet_across_a_periodic_edge, 2)
{
    Engine engine = engine_of(format("%s boundary=periodic | x=1.25 vx=-1 | x=15.25", solvers[_i]));
    const Ball *balls = run_to(&engine, 3)->balls;
    ASSERT_NEAR(balls[0].position.x, 0.25, 1e-9);
    ASSERT_NEAR(balls[1].position.x, 13.25, 1e-9);
    engine_free(&engine);
}
END_TEST

TEST_EACH(nothing_tunnels_at_20000_radii_a_second, 2)
{
    for (int i = 0; i < 20; i++) {
        Engine engine =
            engine_of(format("%s width=100 | x=%g vx=1000 radius=0.05 | x=50 vx=-1000 radius=0.05",
                             solvers[_i], 40 + 0.0137 * i));
        const Ball *balls = run_to(&engine, 0.02)->balls;
        ASSERT_NEAR(balls[0].velocity.x, -1000, 1e-6);
        ck_assert(balls[0].position.x < balls[1].position.x);
        engine_free(&engine);
    }
}
END_TEST

TEST_EACH(newtons_cradle_fast_or_slow_in_the_air_or_on_the_floor, 3)
{
    static const char *const places[] = {"solver=exact", "solver=contact", "gravity=9.8"};
    static const double speeds[] = {500, 5, 0.05};
    for (size_t i = 0; i < COUNT_OF(speeds); i++) {
        /* Out of order, so that the blow cannot simply follow the numbering. */
        Engine engine =
            engine_of(format("%s | x=7 y=.5 | x=4 y=.5 | x=6 y=.5 | x=5 y=.5 | x=2 y=.5 vx=%g",
                             places[_i], speeds[i]));
        const Ball *balls = run_to(&engine, 5 / speeds[i])->balls;
        for (int ball = 0; ball < 5; ball++)
            ASSERT_NEAR(balls[ball].velocity.x / speeds[i], ball == 0, 1e-6);
        engine_free(&engine);
    }
}
END_TEST

TEST(mirror_is_wrong_in_the_stated_ways)
{
    Engine falling = engine_of("solver=mirror gravity=1 | x=3 y=8 | x=9 y=8 mass=2");
    ASSERT_NEAR(run_to(&falling, 1)->balls[0].velocity.y, -1, 1e-12);
    ASSERT_NEAR(falling.world.balls[1].velocity.y, -2, 1e-12);
    Engine meeting = engine_of("solver=mirror | x=5 y=5 vx=1 | x=6.005 y=5 vy=1");
    ASSERT_NEAR(totals_of(run_to(&meeting, 0.01)).momentum.x, -1, 1e-12);
    Engine sliding =
        engine_of("solver=mirror wall_restitution=0.7 floor_friction=0.1 | y=0.505 vx=1 vy=-1");
    ASSERT_NEAR(run_to(&sliding, 0.01)->balls[0].velocity.x, 0.9, 1e-12);
    ASSERT_NEAR(sliding.world.balls[0].velocity.y, 0.7, 1e-12);
    engine_free(&falling);
    engine_free(&meeting);
    engine_free(&sliding);
}
END_TEST

TEST_EACH(a_plastic_hit_is_one_hit_at_any_mass_ratio, 2)
{
    static const char *const masses[] = {"5e12", "3", "7e-19"};
    for (int i = 0; i < 90; i++) {
        const double speed = 15000 + 137 * i;
        const double mass = strtod(masses[i % 3], NULL);
        Engine engine = engine_of(
            format("%s boundary=open restitution=0 | x=0 vx=%g mass=%g | x=10 mass=7.36e22",
                   solvers[_i], speed, mass));
        const World *world = run_to(&engine, 0.01);
        ck_assert_uint_eq(world->ledger.ball_hits, 1);
        for (int ball = 0; ball < 2; ball++)
            ASSERT_NEAR(world->balls[ball].velocity.x / (speed * mass / (mass + 7.36e22)), 1,
                        1e-12);
        engine_free(&engine);
    }
}
END_TEST

TEST_EACH(a_plastic_hit_on_a_wall_is_one_hit, 2)
{
    for (int i = 1; i < 60; i++) {
        Engine engine = engine_of(format("%s restitution=0 | x=15 vx=%g vy=0.1 mass=%g",
                                         solvers[_i], 1 + 0.37 * i, 0.7 * i));
        const World *world = run_to(&engine, 1);
        ck_assert_uint_eq(world->ledger.wall_hits, 1);
        ASSERT_NEAR(world->balls[0].velocity.x, 0, _i == 0 ? 0 : 1e-12);
        engine_free(&engine);
    }
}
END_TEST
