/* Friction, spin and deceleration, against closed forms and a plain reference. */
#include "impacts.h"

static const char *const solvers[] = {"solver=exact", "solver=contact"};

TEST_EACH(a_slide_becomes_a_roll, 3)
{
    const double k = (const double[]){0.5, 0.4, 1}[_i];
    Engine engine =
        engine_of(format("width=100 gravity=10 friction=0.2 | x=2 y=0.5 vx=3 inertia=%g", k));
    const World *world = run_to(&engine, 5);
    ASSERT_NEAR(world->balls[0].velocity.x, 3 / (1 + k), 1e-9);
    ASSERT_NEAR(world->spins[0].rate, -6 / (1 + k), 1e-9);
    ASSERT_NEAR(world->ledger.lost, 4.5 * k / (1 + k), 1e-4);
    engine_free(&engine);
}
END_TEST

TEST_EACH(a_ball_rolls_or_slips_down_a_ramp, 2)
{
    Engine engine = engine_of(format("boundary=open gravity=10 friction=%g | x=0.3 y=0.4 | "
                                     "[wall] points=\"-4,3 400,-300\"",
                                     _i ? 0.1 : 1));
    ASSERT_NEAR(vec2_length(run_to(&engine, 4)->balls[0].velocity) / 4, _i ? 5.2 : 4, 1e-3);
    engine_free(&engine);
}
END_TEST

TEST(a_ball_rolls_round_a_loop_and_keeps_its_energy)
{
    Engine engine = engine_of("boundary=open gravity=10 friction=2 | x=0 y=-3 vx=12 spin=-24 | "
                              "[arc] x=0 y=0 radius=3.5");
    const World *world = run_to(&engine, 10);
    ASSERT_NEAR(totals_of(world).energy, 78, 0.3);
    ASSERT_NEAR(vec2_length(world->balls[0].position), 3, 0.01);
    engine_free(&engine);
}
END_TEST

TEST_EACH(a_spinning_ball_bounces_aside, 6)
{
    static const double cases[][4] = {{0.5, 0, -1, 2}, {0.05, 0, -0.4, 4.4}, {9, 1, -2, -2}};
    const double *want = cases[_i % 3];
    Engine engine = engine_of(format("%s friction=%g spin_restitution=%g | x=8 y=2 vy=-4 spin=6",
                                     solvers[_i / 3], want[0], want[1]));
    const World *world = run_to(&engine, 1);
    ASSERT_NEAR(world->balls[0].velocity.x, want[2], 1e-12);
    ASSERT_NEAR(world->spins[0].rate, want[3], 1e-12);
    ASSERT_NEAR(drift_of(world), 0, 1e-12);
    engine_free(&engine);
}
END_TEST

/* In the last case contacts last, and are struck within a substep, which is of second order. */
TEST_EACH(angular_momentum_is_kept_in_an_open_world, 4)
{
    Engine engine = engine_of(format(
        "%s boundary=open friction=0.5 rolling_friction=0.1 restitution=%g | x=-9 y=4 vx=9 mass=30 "
        "radius=2 | count=60 radius=0.3..0.5 spin=-3..3 inertia=0.3..1 temperature=0.01",
        _i % 2 ? "solver=contact" : "", _i < 2 ? 0.8 : 0));
    const double before = totals_of(engine_world(&engine)).angular_momentum;
    const World *world = run_to(&engine, 6);
    ck_assert_uint_gt(world->ledger.ball_hits, 40);
    ASSERT_NEAR(totals_of(world).angular_momentum / before, 1, _i == 3 ? 1e-5 : 1e-11);
    engine_free(&engine);
}
END_TEST

TEST(a_perfectly_rough_gas_puts_a_third_into_spin)
{
    Engine engine = engine_of("boundary=periodic friction=1e9 spin_restitution=1 | count=200 "
                              "packing=0.2 temperature=1");
    double share = 0;
    for (int second = 10; second < 60; second++) {
        const Totals totals = totals_of(run_to(&engine, second));
        share += totals.rotational / totals.kinetic / 50;
    }
    ASSERT_NEAR(share, 1.0 / 3, 0.015);
    ASSERT_NEAR(engine.world.ledger.lost, 0, 0);
    ASSERT_NEAR(drift_of(&engine.world), 0, 1e-9);
    engine_free(&engine);
}
END_TEST

TEST_EACH(a_pyramid_stands_only_with_enough_friction, 2)
{
    Engine engine = engine_of(format("gravity=10 restitution=0 friction=%g | x=7.5 y=0.5 | x=8.5 "
                                     "y=0.5 | x=8 y=%.17g",
                                     _i ? 0.3 : 0.24, 0.5 + sqrt(0.75)));
    ASSERT_NEAR(run_to(&engine, 10)->balls[2].position.y, 0.5 + _i * sqrt(0.75), 1e-3);
    engine_free(&engine);
}
END_TEST

TEST(rolling_friction_stops_a_roll_and_holds_on_a_slope)
{
    Engine engine = engine_of(
        "restitution=0 width=100 gravity=10 friction=0.5 rolling_friction=0.15 | x=2 y=0.5 "
        "vx=2 spin=-4 | x=50 y=4.5025 | [wall] points=\"40,5 60,3\"");
    const World *world = run_to(&engine, 5);
    ASSERT_NEAR(world->balls[0].position.x, 4, 0.01);
    ASSERT_NEAR(world->balls[1].position.x, 50, 1e-3);
    ASSERT_NEAR(top_speed(world), 0, 1e-9);
    engine_free(&engine);
}
END_TEST

TEST(drag_is_passed_over_where_the_floor_has_friction)
{
    Engine engine = engine_of("width=100 gravity=10 floor_friction=0.1 | x=2 y=0.5 vx=3 | "
                              "x=50 y=0.5 vx=3 friction=0.5");
    const World *world = run_to(&engine, 4);
    ASSERT_NEAR(world->balls[0].velocity.x, 0, 1e-9);
    ASSERT_NEAR(world->spins[0].rate, 0, 0);
    ASSERT_NEAR(world->balls[1].velocity.x, 2, 1e-9);
    engine_free(&engine);
}
END_TEST

TEST_EACH(a_rough_heap_keeps_the_overlap_bounds_and_does_not_creep, 2)
{
    Engine engine =
        engine_of(format("width=8 height=14 gravity=9.8 restitution=0.2 friction=0.6 "
                         "rolling_friction=0.1 | count=60 "
                         "radius=0.2..0.3 top=5 | count=60 radius=0.2..0.3 bottom=6 mass=%d",
                         _i ? 100 : 1));
    World early = world_copy(run_to(&engine, 8));
    const World *late = run_to(&engine, 12);
    for (uint32_t i = 0; i < late->count; i++)
        ASSERT_NEAR(vec2_length(vec2_sub(late->balls[i].position, early.balls[i].position)), 0,
                    1e-3);
    ASSERT_NEAR(late->ledger.deepest_overlap, 0, OVERLAP_BOUND);
    ASSERT_NEAR(pairs_deepest_overlap(late), 0, 0.01);
    ASSERT_NEAR(drift_of(late) / late->ledger.start, 0, 5e-3);
    world_free(&early);
    engine_free(&engine);
}
END_TEST

TEST_EACH(cloth_stops_both_balls_and_their_spin, 2)
{
    Engine engine = engine_of(format(
        "%s boundary=open deceleration=0.5 | x=0 y=0 vx=2 spin=3 | x=2.8 y=0.6", solvers[_i]));
    const double tolerance = _i ? 1e-4 : 1e-12;
    ASSERT_NEAR(run_to(&engine, 1)->spins[0].rate, 2, 1e-12);
    ASSERT_NEAR(drift_of(&engine.world), 0, 1e-12);
    const World *world = run_to(&engine, 20);
    ASSERT_NEAR(world->balls[0].position.y, -0.72 * 0.8, tolerance);
    ASSERT_NEAR(world->balls[1].position.x, 2.8 + 1.28 * 0.8, tolerance);
    ASSERT_NEAR(world->spins[0].angle, 4.5, tolerance);
    ASSERT_NEAR(totals_of(world).kinetic, 0, 0);
    ASSERT_NEAR(drift_of(world), 0, 1e-12);
    engine_free(&engine);
}
END_TEST

TEST_EACH(reading_a_table_changes_no_later_bit, 2)
{
    Engine watched = engine_of(format("deceleration=0.3 friction=0.2 restitution=0.9 boundary=%s | "
                                      "count=60 radius=0.3 temperature=3",
                                      _i ? "periodic" : "walls"));
    Engine plain = engine_copy(&watched);
    for (int step = 1; step < 100; step++)
        ASSERT_NEAR(pairs_deepest_overlap(run_to(&watched, step / 20.0)), 0, 1e-9);
    ck_assert_uint_eq(fingerprint(run_to(&watched, 20)), fingerprint(run_to(&plain, 20)));
    ASSERT_NEAR(top_speed(&plain.world), 0, 0);
    ASSERT_NEAR(drift_of(&plain.world), 0, 1e-9);
    engine_free(&watched);
    engine_free(&plain);
}
END_TEST

/* The reference: it shares no code with the solvers. */

static void coast(World *world, double time)
{
    const double d = world->rules.deceleration;
    for (uint32_t i = 0; i < world->count; i++) {
        Ball *ball = &world->balls[i];
        const double speed = vec2_length(ball->velocity);
        const double t = d > 0 ? fmin(time, speed / d) : time;
        const Vec2 way = vec2_direction(ball->velocity);
        ball->position = vec2_add_scaled(ball->position, way, speed * t - d * t * t / 2);
        ball->velocity = vec2_scale(way, speed - d * t);
        double *rate = &world->spins[i].rate;
        *rate = copysign(fmax(fabs(*rate) - d * time / ball->radius, 0), *rate);
    }
}

static double nearest_pair(const World *world, uint32_t *pair)
{
    double least = INFINITY;
    for (uint32_t b = 1; b < world->count; b++) {
        for (uint32_t a = 0; a < b; a++) {
            const Ball *balls = world->balls;
            const Vec2 offset = rules_offset(&world->rules, balls[a].position, balls[b].position);
            const double gap = vec2_length(offset) - balls[a].radius - balls[b].radius;
            if (gap < least && (gap > 1e-3 || vec2_dot(offset, vec2_sub(balls[b].velocity,
                                                                        balls[a].velocity)) < 0)) {
                least = gap;
                pair[0] = a;
                pair[1] = b;
            }
        }
    }
    return least;
}

static void hit(World *world, const uint32_t *pair)
{
    Ball *a = &world->balls[pair[0]];
    Ball *b = &world->balls[pair[1]];
    Spin *spin_a = &world->spins[pair[0]];
    Spin *spin_b = &world->spins[pair[1]];
    const Vec2 n = vec2_direction(rules_offset(&world->rules, a->position, b->position));
    const Vec2 t = {-n.y, n.x};
    const Vec2 v = vec2_sub(a->velocity, b->velocity);
    const double j = (1 + world->rules.restitution) * vec2_dot(v, n) / (1 / a->mass + 1 / b->mass);
    const double s = vec2_dot(v, t) + a->radius * spin_a->rate + b->radius * spin_b->rate;
    const double give = (1 + 1 / spin_a->inertia) / a->mass + (1 + 1 / spin_b->inertia) / b->mass;
    const double mu = fmin(world->surfaces[pair[0]].friction, world->surfaces[pair[1]].friction);
    const double f =
        copysign(fmin(mu * j, (1 + world->rules.spin_restitution) * fabs(s) / give), s);
    const Vec2 impulse = vec2_add_scaled(vec2_scale(n, j), t, f);
    a->velocity = vec2_add_scaled(a->velocity, impulse, -1 / a->mass);
    b->velocity = vec2_add_scaled(b->velocity, impulse, 1 / b->mass);
    spin_a->rate -= f / (spin_a->inertia * a->mass * a->radius);
    spin_b->rate -= f / (spin_b->inertia * b->mass * b->radius);
}

TEST_EACH(random_rough_scenes_agree_with_the_plain_reference, 18)
{
    Engine engine = engine_of(
        format("%s seed=%d boundary=periodic restitution=0.9 spin_restitution=%g deceleration=%g | "
               "count=14 "
               "radius=0.4..0.9 mass=1..5 spin=-9..9 inertia=0.3..1 friction=0..1 temperature=9",
               solvers[_i / 12], _i, _i % 3 / 2.0, _i < 6 ? 0.4 : 0));
    World plain = world_copy(engine_world(&engine));
    uint64_t hits = 0;
    while (plain.time < 1.5) {
        uint32_t pair[2] = {0, 1};
        const double gap = nearest_pair(&plain, pair);
        if (gap < 1e-13) {
            hit(&plain, pair);
            hits++;
            continue;
        }
        const double step = fmin(gap / (2 * top_speed(&plain)), 1.5 - plain.time);
        coast(&plain, step);
        plain.time += step;
        for (uint32_t i = 0; i < plain.count; i++)
            plain.balls[i].position = rules_wrap(&plain.rules, plain.balls[i].position);
    }
    const World *world = run_to(&engine, 1.5);
    ck_assert_uint_gt(hits, 2);
    ck_assert_uint_eq(world->ledger.ball_hits, hits);
    for (uint32_t i = 0; i < plain.count; i++) {
        ASSERT_NEAR(vec2_length(vec2_sub(world->balls[i].velocity, plain.balls[i].velocity)), 0,
                    1e-8);
        ASSERT_NEAR(world->spins[i].rate, plain.spins[i].rate, 1e-8);
    }
    ASSERT_NEAR(drift_of(world), 0, 1e-9);
    world_free(&plain);
    engine_free(&engine);
}
END_TEST
