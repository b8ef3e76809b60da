/* The stepping solver against answers that are known in closed form. */
#include "worlds.h"

static Ball ball_at(const char *scene, double time)
{
    Engine engine = engine_of(scene);
    const Ball ball = run_to(&engine, time)->balls[0];
    ck_assert(engine_time(&engine) == time);
    engine_free(&engine);
    return ball;
}

TEST_EACH(an_elastic_ball_comes_back_from_an_obstacle_at_round_numbers, 3)
{
    static const char *const obstacles[] = {"[wall] points=\"10,0 10,9\"",
                                            "[wall] points=\"10,0.5 12,0.5\"",
                                            "[peg] x=10.5 y=0.5 radius=0.5"};
    const Ball ball = ball_at(format("gravity=9.8 | x=8 y=0.5 vx=3 | %s", obstacles[_i]), 1);
    ASSERT_NEAR(ball.velocity.x, -3, 1e-9);
    ASSERT_NEAR(ball.position.x, 8, 1e-9);
}
END_TEST

TEST(a_slope_is_followed_to_round_off)
{
    ASSERT_NEAR(ball_at("gravity=10 tilt=30 | x=1 y=0.5", 1).position.x, 3.5, 1e-9);
    ASSERT_NEAR(ball_at("gravity=9 tilt=30 friction=1 | x=1 y=0.5", 1).position.x, 2.5, 1e-9);
    ASSERT_NEAR(ball_at("gravity=10 tilt=30 friction=0.2 | x=1 y=0.5 inertia=block", 1).position.x,
                3.5 - cos(PI / 6), 1e-9);
}
END_TEST

/* A far spring that is four times as stiff halves the substep. */
TEST_EACH(halving_the_substep_quarters_the_error, 3)
{
    static const char *const scenes[] = {
        "gravity=9.8 | x=2 y=0 | x=90 | [link] a=1 x=0 y=0 kind=rod",
        "gravity=9.8 | x=-2.4 y=-1.8 | x=90 | [arc] x=0 y=0 radius=3.5",
        "quadratic_drag=0.3 gravity=9.8 | x=0 y=0 vx=5 | x=90 quadratic_drag=0"};
    Vec2 ends[3];
    for (int i = 0; i < 3; i++)
        ends[i] =
            ball_at(
                format("boundary=open %s | [link] a=2 x=90 y=4.5 kind=spring length=0 stiffness=%g",
                       scenes[_i], 256 * pow(4, i)),
                2)
                .position;
    ASSERT_NEAR(vec2_length(vec2_sub(ends[0], ends[1])) / vec2_length(vec2_sub(ends[1], ends[2])),
                4, 0.5);
}
END_TEST

TEST(a_sleeping_world_ends_at_the_time_asked_for)
{
    ASSERT_NEAR(ball_at("gravity=9.8 restitution=0.3 | y=2", 21).position.y, 0.5, 1e-6);
}
END_TEST

TEST_EACH(an_arc_of_a_balls_own_radius_holds_it, 4)
{
    const Ball ball = ball_at(format("gravity=9.8 restitution=0.5 solver=%s | x=8 y=6 | [arc] x=8 "
                                     "y=4 radius=%g from=180 to=360",
                                     _i % 2 ? "contact" : "auto", _i < 2 ? 0.5 : 0.499),
                              5);
    ASSERT_NEAR(ball.position.y, 4.02, 0.03);
}
END_TEST

TEST(a_shaker_does_not_wait_for_one_ball)
{
    Engine engine =
        engine_of("gravity=9.8 restitution=0 | y=0.5 | [floor] amplitude=0.2 frequency=3");
    ck_assert_uint_eq(run_to(&engine, 20)->ledger.stalled, 0);
    engine_free(&engine);
}
END_TEST

TEST_EACH(a_joint_ball_takes_only_the_room_that_there_is, 2)
{
    Engine engine = engine_of(
        format("gravity=%d stick=yes | x=4 y=0.5 vx=2 | x=6 y=0.5 | [wall] points=\"0,1.1 16,1.1\"",
               10 * _i));
    const World *world = run_to(&engine, 2);
    ck_assert(world->count == 1 && world->balls[0].radius <= 0.55 * (1 + 1e-9));
    ASSERT_NEAR(world->balls[0].velocity.x, 1, 1e-6);
    ASSERT_NEAR(world->ledger.deepest_overlap, 0, 1e-3);
    engine_free(&engine);
}
END_TEST

static void add_floor_load(void *sum, const Force *force)
{
    *(double *)sum += force->kind == FORCE_CONTACT && force->side == SIDE_FLOOR ? force->along : 0;
}

TEST_EACH(a_stack_bears_its_weight_from_the_start, 3)
{
    char *scene = "gravity=10 restitution=0.3";
    for (int i = 0; i < 9; i++)
        scene = format("%s | y=%d.5", scene, i);
    Engine engine = engine_of(scene);
    run_to(&engine, _i * _i * 0.02);
    double load = 0;
    engine_visit_forces(&engine, add_floor_load, &load);
    ASSERT_NEAR(load, 90, 1e-6);
    engine_free(&engine);
}
END_TEST

TEST(drag_gives_the_textbook_fall)
{
    ASSERT_NEAR(ball_at("boundary=open gravity=10 linear_drag=2 | x=0", 1).velocity.y,
                -5 * (1 - exp(-2)), 1e-4);
    ASSERT_NEAR(ball_at("boundary=open gravity=10 | quadratic_drag=0.4", 1).velocity.y,
                -5 * tanh(2), 1e-4);
}
END_TEST

TEST(strong_drag_on_a_light_ball_is_stable_and_cheap)
{
    Engine engine = engine_of("gravity=10 linear_drag=1 | y=8 vx=5 mass=1e-9");
    const World *world = run_to(&engine, 1);
    ASSERT_NEAR(world->balls[0].velocity.y / 1e-8, -1, 1e-6);
    ck_assert_uint_lt(engine_odometer(&engine).ticks, 20000);
    engine_free(&engine);
}
END_TEST

TEST_EACH(an_orbit_closes_and_keeps_its_energy, 3)
{
    const double speed = (const double[]){1, 1.3, 0.3}[_i];
    const double axis = 1 / (2 - speed * speed);
    Engine engine = engine_of(
        format("boundary=open | x=1 y=0 vy=%g radius=0.01 | [peg] x=0 y=0 radius=0.01 attraction=1",
               speed));
    const World *world = run_to(&engine, 20 * PI * pow(axis, 1.5));
    ASSERT_NEAR(totals_of(world).energy * 2 * axis, -1, 1e-4);
    ASSERT_NEAR(vec2_length(vec2_sub(world->balls[0].position, (Vec2){1, 0})), 0,
                0.01 * axis * axis * axis);
    engine_free(&engine);
}
END_TEST

TEST(atwoods_masses_share_one_acceleration_until_one_meets_its_pulley)
{
    static const char scene[] = "boundary=open gravity=10 | x=0 y=0 mass=1 | x=2 y=0 mass=3 | "
                                "[link] a=1 b=2 over=\"0,5 2,5\"";
    ASSERT_NEAR(ball_at(scene, 1).position.y, 2.5, 1e-6);
    ASSERT_NEAR(ball_at(scene, 5).position.y, 4.5, 1e-4);
}
END_TEST

TEST_EACH(a_free_piston_recoils_as_a_ball_would, 2)
{
    const Ball ball =
        ball_at(format("solver=%s | x=8 vx=4 | [right] at=6 mass=3", _i ? "contact" : "exact"), 1);
    ASSERT_NEAR(ball.velocity.x, -2, 1e-12);
}
END_TEST

TEST(a_belt_brings_a_block_to_its_speed)
{
    Engine engine = engine_of(
        "boundary=channel gravity=10 friction=0.5 | y=0.5 inertia=block | [floor] slide=2");
    const World *world = run_to(&engine, 3);
    ASSERT_NEAR(world->balls[0].velocity.x, 2, 1e-9);
    ASSERT_NEAR(world->ledger.added, 4, 1e-6);
    ASSERT_NEAR(world->ledger.lost, 2, 1e-6);
    engine_free(&engine);
}
END_TEST

TEST(a_belt_slips_under_a_wedged_block)
{
    Engine engine =
        engine_of("boundary=channel gravity=10 restitution=0.2 friction=1 | x=6 y=0.5 "
                  "inertia=block | [peg] x=8 y=1.4 radius=0.5 friction=0 | [floor] slide=1");
    const World *world = run_to(&engine, 5);
    ASSERT_NEAR(world->balls[0].position.x, 8 - sqrt(1 - 0.81), 0.03);
    ck_assert_uint_lt(engine_odometer(&engine).ticks, 100000);
    engine_free(&engine);
}
END_TEST

TEST(a_belt_does_not_throw_a_ball_that_starts_in_its_corner)
{
    Engine engine =
        engine_of("gravity=1 restitution=0 friction=2 | x=15.5 y=0.5 | [floor] slide=1");
    const World *world = run_to(&engine, 2);
    ASSERT_NEAR(top_speed(world), 0, 1);
    ASSERT_NEAR(drift_of(world), 0, 1e-3);
    engine_free(&engine);
}
END_TEST

TEST(a_free_piston_comes_to_rest_on_a_ball_with_its_weight)
{
    Engine engine = engine_of("gravity=10 restitution=0.3 | y=0.5 | [ceiling] mass=2");
    run_to(&engine, 1);
    ck_assert(!engine_is_at_rest(&engine));
    run_to(&engine, 10);
    double load = 0;
    engine_visit_forces(&engine, add_floor_load, &load);
    ASSERT_NEAR(load, 30, 1e-6);
    ck_assert(engine_is_at_rest(&engine));
    engine_free(&engine);
}
END_TEST

TEST(a_ball_that_is_crushed_under_a_shelf_keeps_the_books)
{
    Engine engine = engine_of("gravity=10 restitution=0.5 | x=6.5 y=0.5 vy=1 | [wall] "
                              "points=\"10,2 3,2\" | [floor] to=3");
    const World *world = run_to(&engine, 10);
    ASSERT_NEAR(drift_of(world) / world->ledger.added, 0, 1e-3);
    ASSERT_NEAR(world->ledger.deepest_overlap, 0, 0.04);
    engine_free(&engine);
}
END_TEST

TEST(a_wedge_that_is_loaded_without_gravity_does_not_creep)
{
    Engine engine = engine_of("restitution=0 | x=13.5 y=0.5 mass=0.1 | [wall] points=\"6,0 8,1.2\" "
                              "| [right] mass=10 push=50");
    ASSERT_NEAR(run_to(&engine, 20)->ledger.deepest_overlap, 0, 0.04);
    engine_free(&engine);
}
END_TEST

TEST_EACH(a_peg_that_attracts_is_given_the_momentum_that_the_ball_loses, 2)
{
    Engine engine = engine_of(
        format("boundary=open restitution=0 | x=2 y=0 vy=%d | [peg] x=0 y=0 attraction=4", _i));
    const World *world = run_to(&engine, 30);
    const Vec2 given = tally_impulse(&world->apparatus.lists[THING_PEG].parts[0].tally);
    ASSERT_NEAR(vec2_length(vec2_sub(vec2_add(given, world->balls[0].velocity), (Vec2){0, _i})), 0,
                1e-3);
    engine_free(&engine);
}
END_TEST

TEST(a_ball_that_fills_a_cup_does_not_stall_the_run)
{
    Engine engine = engine_of(
        "gravity=9.8 restitution=0.3 | x=8 y=6 | [arc] x=8 y=4 radius=0.5 from=180 to=360");
    ASSERT_NEAR(run_to(&engine, 5)->balls[0].position.y, 4, 1e-3);
    ck_assert_uint_lt(engine_odometer(&engine).ticks, 100000);
    engine_free(&engine);
}
END_TEST

static double ticks_between(const char *scene, double from, double until)
{
    Engine engine = engine_of(scene);
    run_to(&engine, from);
    const uint64_t before = engine_odometer(&engine).ticks;
    run_to(&engine, until);
    const uint64_t ticks = engine_odometer(&engine).ticks - before;
    engine_free(&engine);
    return (double)ticks;
}

TEST(one_speck_does_not_set_the_substep_of_a_gas)
{
    static const char gas[] = "solver=contact | count=100 radius=0.2 temperature=0.1";
    ASSERT_NEAR(ticks_between(format("%s | x=0.01 y=0.01 radius=0.002", gas), 0, 5) /
                    ticks_between(gas, 0, 5),
                1, 0.3);
}
END_TEST

TEST(the_substep_lengthens_again_when_a_load_has_gone)
{
    static const char world[] =
        "boundary=open gravity=9.8 restitution=0 | [wall] points=\"-1e4,0 1e4,0\" | x=0 y=0.5 vx=1";
    ASSERT_NEAR(ticks_between(format("%s | x=0.0001 y=1.5 vx=1 mass=1000", world), 40, 41) /
                    ticks_between(world, 40, 41),
                1, 0.1);
}
END_TEST
