/* Walls, pegs and arcs, against closed forms and a reference that creeps up on each hit. */
#include "impacts.h"
#include "physics/collide/fixtures.h"

static const char *const solvers[] = {"solver=exact", "solver=contact"};
static const char ramp[] = "[wall] points=\"-8.660254037844386,5 173.20508075688772,-100\"";

TEST_EACH(a_ball_bounces_down_a_ramp_on_time, 2)
{
    Engine engine = engine_of(format("%s boundary=open gravity=10 | x=0.25 y=%.17g | %s",
                                     solvers[_i], 2 + sqrt(0.1875), ramp));
    const Impacts hits = impacts_until(&engine, 6);
    ck_assert_int_eq(hits.count, 5);
    for (int n = 0; n < hits.count; n++) {
        ASSERT_NEAR(hits.of[n].time, sqrt(0.4) * (1 + 2 * n), 1e-9);
        ASSERT_NEAR(hits.of[n].point.x, 4 * n * (n + 1) * sqrt(0.75), 1e-8);
        ck_assert_int_eq(hits.of[n].obstacle.kind, THING_WALL);
    }
    engine_free(&engine);
}
END_TEST

TEST_EACH(a_joint_is_one_hit_at_any_speed, 2)
{
    Engine engine = engine_of(
        format("%s | x=4 y=4.5 vx=1e4 radius=0.05 | [wall] points=\"5,0 5,4.5 5,9\"", solvers[_i]));
    ck_assert_uint_eq(run_to(&engine, 2e-4)->ledger.wall_hits, 1);
    ASSERT_NEAR(engine.world.balls[0].velocity.x, -1e4, 1e-6);
    engine_free(&engine);
}
END_TEST

TEST_EACH(a_ball_slides_over_seams_without_a_bump, 4)
{
    static const char *const floors[] = {"[wall] points=\"0,0 1,0 2,0 2.3,0 5,0 12,0\"",
                                         "[wall] points=\"0,0 3,0\" | [wall] points=\"6,0 3,0\" | "
                                         "[wall] points=\"5,0 12,0\" | [wall] points=\"7,0 7,-1\""};
    Engine engine = engine_of(
        format("boundary=open gravity=%d | x=0.2 y=0.5 vx=2 | %s", _i / 2 * 10, floors[_i % 2]));
    const World *world = run_to(&engine, 5);
    ASSERT_NEAR(world->balls[0].velocity.x, 2, 1e-9);
    ck_assert_uint_eq(world->ledger.wall_hits, 0);
    engine_free(&engine);
}
END_TEST

TEST(a_ball_runs_from_the_floor_up_a_quarter_pipe)
{
    Engine engine =
        engine_of("gravity=10 | x=2 y=0.5 vx=6 | [arc] x=8 y=3 radius=3 from=270 to=360");
    const World *world = run_to(&engine, 3);
    ASSERT_NEAR(world->balls[0].velocity.x, -6, 0.01);
    ck_assert_uint_eq(world->ledger.wall_hits, 0);
    engine_free(&engine);
}
END_TEST

TEST(a_ball_leaves_a_dome_at_two_thirds_of_its_height)
{
    Engine engine =
        engine_of("boundary=open gravity=10 | x=0 y=5 vx=0.1 | [peg] x=0 y=0 radius=4.5");
    ASSERT_NEAR(run_to(&engine, 8)->balls[0].velocity.x, sqrt(50) * pow((2 + 0.01 / 50) / 3, 1.5),
                5e-3);
    ck_assert_int_eq(engine_solver(&engine), SOLVER_EXACT);
    engine_free(&engine);
}
END_TEST

TEST(a_ball_swings_in_a_bowl_and_keeps_its_energy)
{
    Engine engine =
        engine_of("boundary=open gravity=10 | x=4 y=-3 | [arc] x=0 y=0 radius=5.5 from=180");
    const World *world = run_to(&engine, 24);
    ASSERT_NEAR(totals_of(world).energy, -30, 0.02);
    ASSERT_NEAR(drift_of(world), 0, 0.02);
    engine_free(&engine);
}
END_TEST

TEST_EACH(a_thin_wall_holds_a_pile_and_the_hand, 2)
{
    Engine engine =
        engine_of(format("gravity=9.8 restitution=0.5 | x=8 y=8.4 mass=%d | count=120 "
                         "radius=0.15..0.3 bottom=4 top=7.5 | [wall] points=\"0,3.5 8,2 16,3.5\"",
                         _i ? 1000 : 1));
    for (int step = 0; step < 180; step++) {
        engine_edit(&engine)->mouse_joint =
            (MouseJoint){1, {step < 120 ? 8 : 1, step < 60 ? 8 : -50}, 0.03};
        engine_edited(&engine, step ? CHANGE_TARGET : CHANGE_MOTION);
        const World *world = run_to(&engine, (step + 1.0) / STEPS_A_SECOND);
        for (uint32_t i = 0; i < world->count; i++)
            ck_assert(world->balls[i].position.y >
                      2 + fabs(world->balls[i].position.x - 8) * 1.5 / 8);
    }
    engine_free(&engine);
}
END_TEST

static char *random_obstacles(Random *random)
{
    char *text = "";
    for (int i = 0; i < 9; i++) {
        double n[6];
        for (size_t j = 0; j < COUNT_OF(n); j++)
            n[j] = random_between(random, 0, 1);
        const double x = 2 + 12 * n[0];
        const double y = 2 + 5 * n[1];
        const double thickness = n[2] < 0.5 ? 0 : n[2] / 3;
        text = i % 3 == 0 ? format("%s | [peg] x=%g y=%g radius=%g columns=2 rows=2 spacing=1",
                                   text, x, y, 0.05 + n[2] / 3)
               : i % 3 == 1
                   ? format("%s | [wall] points=\"%g,%g %g,%g %g,%g\" thickness=%g", text, x, y,
                            x + 3 * n[3] - 1.5, y + 1.5 * n[4], x + 1, y - 1.5 * n[5], thickness)
                   : format("%s | [arc] x=%g y=%g radius=%g from=%g to=%g thickness=%g", text, x, y,
                            0.3 + 1.5 * n[3], 360 * n[4], 360 * n[5], thickness);
    }
    return text;
}

/* Over every fixture and every pair, with no grid and no roots. */
static double least_gap(const World *world, double delay)
{
    double least = INFINITY;
    const Fixture first = world->rules.boundary == BOUNDARY_WALLS ? 0 : FIRST_PIECE;
    for (uint32_t i = 0; i < world->count; i++) {
        Ball ball = world->balls[i];
        ball_fly(&ball, rules_gravity(&world->rules), delay);
        ball.position = rules_wrap(&world->rules, ball.position);
        for (Fixture fixture = first; fixture < FIRST_PIECE + world->apparatus.grid.count;
             fixture++)
            if (fixture != SIDE_NONE)
                least = fmin(least, fixture_touch(world, fixture, &ball, NULL).gap);
    }
    return least;
}

/* No hit can come sooner than the gap allows, so it never steps over one. */
static double creep_to_next_hit(const World *world)
{
    double delay = 1e-7;
    for (double gap = 1; gap > 1e-13 && delay < 20;) {
        gap = least_gap(world, delay);
        const double speed = top_speed(world) + world->rules.gravity * delay;
        delay += 2 * gap / (speed + sqrt(speed * speed + 2 * world->rules.gravity * fmax(gap, 0)));
    }
    return delay;
}

TEST_EACH(random_obstacles_are_hit_when_the_plain_reference_says, 24)
{
    static const char *const worlds[] = {"gravity=0", "gravity=9.8", "boundary=periodic"};
    Random random = {(uint64_t)_i};
    Engine engine =
        engine_of(format("%s %s seed=%d %s | count=1 radius=0.05..0.3 speed=6", solvers[_i / 12],
                         worlds[_i % 3], _i, random_obstacles(&random)));
    Engine ahead = engine_copy(&engine);
    const Impacts hits = impacts_until(&ahead, 12);
    World plain = world_copy(engine_world(&engine));
    ck_assert_int_ge(hits.count, 3);
    for (int n = 0; n < hits.count && n < 12; n++) {
        const double delay = creep_to_next_hit(&plain);
        ASSERT_NEAR(hits.of[n].time, plain.time + delay, 1e-9);
        /* From the solver's own hit, or chaos would magnify the round-off. */
        Ball *ball = &plain.balls[0];
        ball_fly(ball, rules_gravity(&plain.rules), delay);
        ASSERT_NEAR(vec2_length(vec2_sub(ball->velocity, hits.of[n].a.before)), 0, 1e-7);
        ball->position = vec2_add_scaled(hits.of[n].point, hits.of[n].normal, -ball->radius);
        ball->velocity = hits.of[n].a.after;
        plain.time = hits.of[n].time;
    }
    world_free(&plain);
    engine_free(&ahead);
    engine_free(&engine);
}
END_TEST

TEST_EACH(a_crowd_among_random_obstacles_keeps_its_ledger, 6)
{
    static const char *const worlds[] = {"gravity=0", "gravity=9.8 restitution=0.6",
                                         "boundary=periodic"};
    Random random = {(uint64_t)_i + 50};
    Engine engine = engine_of(format("%s seed=%d %s | count=100 radius=0.1..0.2 temperature=9",
                                     worlds[_i % 3], _i, random_obstacles(&random)));
    for (int step = 1; step <= 100; step++)
        ASSERT_NEAR(pairs_deepest_overlap(run_to(&engine, step / 20.0)), 0,
                    _i % 3 == 1 ? OVERLAP_BOUND : 1e-9);
    ASSERT_NEAR(drift_of(&engine.world) / engine.world.ledger.start, 0, _i % 3 == 1 ? 5e-3 : 1e-11);
    engine_free(&engine);
}
END_TEST
