/* Work is done only for what moves, and that never shows. */
#include "worlds.h"

#include "physics/contact/state.h"

static const char heap[] =
    "width=8 gravity=9.8 restitution=0.3 friction=0.6 rolling_friction=0.1 | "
    "count=80 radius=0.25..0.3";

static uint32_t sleepers(const Engine *engine)
{
    return engine_solver(engine) == SOLVER_CONTACT
               ? engine_ball_count(engine) - ((const ContactSolver *)engine->state)->awake_count
               : 0;
}

static bool all_sleep(const Engine *engine)
{
    return sleepers(engine) == engine_ball_count(engine);
}

static Work work_until(Engine *engine, double time)
{
    const Work before = engine_odometer(engine).work;
    run_to(engine, time);
    return engine_odometer(engine).work - before;
}

static double farthest_move(const World *before, const World *after, uint32_t count)
{
    double farthest = 0;
    for (uint32_t i = 0; i < count; i++)
        farthest = fmax(farthest,
                        vec2_length(vec2_sub(after->balls[i].position, before->balls[i].position)));
    return farthest;
}

TEST(a_pile_at_rest_costs_nothing_and_still_bears_on_the_floor)
{
    Engine engine = engine_of(heap);
    const Work landing = work_until(&engine, 8);
    ck_assert(all_sleep(&engine));
    const double impulse = engine.world.ledger.wall_impulse;
    ck_assert_uint_lt(work_until(&engine, 58), landing / 100);
    ck_assert(engine.world.ledger.wall_impulse - impulse > 0.7 * 80 * 9.8 * 50);
    ASSERT_NEAR(engine.world.time, 58, 1e-9);
    engine_free(&engine);
}
END_TEST

TEST(a_pile_wakes_as_it_was)
{
    Engine engine = engine_of(heap);
    World asleep = world_copy(run_to(&engine, 8));
    engine_edit(&engine)->rules.restitution = 0.5;
    engine_edited(&engine, CHANGE_MATERIAL);
    ck_assert(!all_sleep(&engine));
    for (int step = 1; step <= 60; step++)
        ASSERT_NEAR(farthest_move(&asleep, run_to(&engine, 8 + step / 60.0), 80), 0, 1e-4);
    ck_assert(all_sleep(&engine));
    world_free(&asleep);
    engine_free(&engine);
}
END_TEST

TEST_EACH(a_sleeper_falls_when_what_holds_it_goes, 3)
{
    Engine engine =
        engine_of("gravity=10 restitution=0 | x=8 y=4.5 | x=8 y=5.5 | [wall] points=\"6,4 10,4\"");
    run_to(&engine, 3);
    ck_assert(all_sleep(&engine));
    World *world = engine_edit(&engine);
    if (_i == 0) {
        world_vacate(world, 0);
    } else if (_i == 1) {
        apparatus_remove(&world->apparatus, (Thing){THING_WALL, 1});
        apparatus_prepare(&world->apparatus);
    } else {
        world->balls[0].position.x = 2;
    }
    engine_edited(&engine, (const Change[]){CHANGE_BALLS, CHANGE_STRUCTURE, CHANGE_MOTION}[_i]);
    run_to(&engine, 3.3);
    ASSERT_NEAR(engine.world.balls[world_find(&engine.world, 2)].position.y, 5.5 - 5 * 0.09, 5e-3);
    engine_free(&engine);
}
END_TEST

TEST_EACH(a_cradle_on_the_floor_is_right_at_any_speed, 4)
{
    const double speed = (const double[]){1e-5, 1e-2, 1, 50}[_i];
    char *text = format("width=1000 gravity=10 | x=%.17g y=0.5 vx=%g", 399 - 5 * speed, speed);
    for (int i = 0; i < 40; i++)
        text = format("%s | x=%d y=0.5", text, 400 + i);
    Engine engine = engine_of(text);
    const World *world = run_to(&engine, 7);
    for (uint32_t i = 0; i <= 40; i++)
        ASSERT_NEAR(world->balls[i].velocity.x / speed, i == 40, 1e-6);
    ASSERT_NEAR((world->balls[40].position.x - 439) / speed, 2, 1e-3);
    engine_free(&engine);
}
END_TEST

TEST(a_ball_that_flies_apart_from_a_pile_does_not_keep_it_awake)
{
    Engine engine = engine_of(format("%s top=5 | x=4 y=8 vx=3 restitution=1 friction=0 | "
                                     "[wall] points=\"0,6 8,6\"",
                                     heap));
    const Work landing = work_until(&engine, 1);
    run_to(&engine, 8);
    ck_assert_uint_lt(work_until(&engine, 9), landing / 3);
    ASSERT_NEAR(fabs(engine.world.balls[80].velocity.x), 3, 1e-9);
    engine_free(&engine);
}
END_TEST

TEST(a_loose_ball_beside_many_sleepers_takes_the_substeps_of_a_large_world)
{
    char *text = format("width=2000 gravity=10 | x=1950 y=0.5 vx=0.1");
    for (int i = 0; i < 900; i++)
        text = format("%s | x=%d y=0.5", text, 1 + 2 * i);
    Engine engine = engine_of(text);
    run_to(&engine, 3);
    ck_assert_uint_eq(sleepers(&engine), 900);
    const Tick before = engine_odometer(&engine).ticks;
    run_to(&engine, 4);
    ck_assert_uint_le(engine_odometer(&engine).ticks - before,
                      2 * 9UL * STEPS_A_SECOND); /* two for a substep */
    engine_free(&engine);
}
END_TEST

/* Two creep along a hair from a row, and a third runs about far away. */
TEST(a_row_is_not_woken_by_a_speed_that_cannot_reach_it)
{
    char *text = format("width=200 gravity=10 | x=41.0001 y=0.5 vx=1e-6 | x=42.001 y=0.5 vx=1e-6 "
                        "| x=100 y=0.5 vx=5");
    for (int i = 0; i < 40; i++)
        text = format("%s | x=%d y=0.5", text, 1 + i);
    Engine engine = engine_of(text);
    for (int step = 180; step < 240; step++) {
        run_to(&engine, step / 60.0);
        ck_assert_uint_eq(sleepers(&engine), 40);
    }
    engine_free(&engine);
}
END_TEST

TEST(watching_or_copying_changes_no_bit_as_piles_sleep_and_wake)
{
    Engine watched = engine_of(format("%s | [source] x=1..7 y=8.5 radius=0.3 rate=0.25 | "
                                      "[pocket] left=6 bottom=5 top=5.1",
                                      heap));
    Engine plain = engine_copy(&watched);
    int still = 0;
    for (int step = 1; step < 300; step++) {
        ASSERT_NEAR(pairs_deepest_overlap(run_to(&watched, step / 10.0)), 0, OVERLAP_BOUND);
        still += all_sleep(&watched);
        Engine copy = engine_copy(&watched);
        engine_free(&watched);
        watched = copy;
    }
    ck_assert_int_gt(still, 30);
    ck_assert_uint_eq(fingerprint(run_to(&watched, 30)), fingerprint(run_to(&plain, 30)));
    ASSERT_NEAR(drift_of(&plain.world) / plain.world.ledger.start, 0, 2e-3);
    engine_free(&watched);
    engine_free(&plain);
}
END_TEST

TEST(a_falling_gas_takes_the_events_of_a_weightless_one)
{
    Engine falling = engine_of("boundary=open gravity=9.8 | count=200 radius=0.15 temperature=1");
    Engine weightless = engine_of("boundary=open | count=200 radius=0.15 temperature=1");
    ck_assert_uint_lt(work_until(&falling, 30), 2 * work_until(&weightless, 30));
    ASSERT_NEAR(falling.world.ledger.ball_hits / (double)weightless.world.ledger.ball_hits, 1,
                0.15);
    ASSERT_NEAR(pairs_deepest_overlap(&falling.world), 0, 1e-9);
    engine_free(&falling);
    engine_free(&weightless);
}
END_TEST

TEST(a_cooling_gas_ends_its_collapses_and_stays_exact)
{
    Engine engine =
        engine_of("boundary=periodic restitution=0.2 | count=600 packing=0.25 temperature=9");
    for (int step = 1; step <= 40; step++) {
        ASSERT_NEAR(pairs_deepest_overlap(run_to(&engine, step / 4.0)), 0, 1e-8);
        ck_assert_int_eq(engine_solver(&engine), SOLVER_EXACT);
    }
    ASSERT_NEAR(drift_of(&engine.world) / engine.world.ledger.start, 0, 1e-10);
    ASSERT_NEAR(vec2_length(totals_of(&engine.world).momentum), 0, 1e-9);
    engine_free(&engine);
    ASSERT_HAS(
        failure_of(
            "solver=exact boundary=periodic restitution=0.2 | count=600 packing=0.25 temperature=9",
            10),
        "jammed");
}
END_TEST

TEST(a_speck_in_a_pile_costs_little_and_keeps_the_bound)
{
    Engine plain = engine_of(pile_of(300, 0.3, 1));
    Engine specked =
        engine_of(format("%s | x=20 y=4.15 radius=0.01 density=1", pile_of(300, 0.3, 1)));
    ck_assert_uint_lt(work_until(&specked, 3), 4 * work_until(&plain, 3));
    ASSERT_NEAR(specked.world.ledger.deepest_overlap, 0, OVERLAP_BOUND);
    engine_free(&plain);
    engine_free(&specked);
}
END_TEST
