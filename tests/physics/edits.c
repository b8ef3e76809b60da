/* Balls that come and go, and what a solver keeps when they do. */
#include "physics/collide/separate.h"
#include "worlds.h"

static void remove_ball(Engine *engine, BallId id)
{
    World *world = engine_edit(engine);
    const double before = totals_of(world).energy;
    world_vacate(world, world_find(world, id));
    world->ledger.added += totals_of(world).energy - before;
    engine_edited(engine, CHANGE_BALLS);
}

static void add_ball(Engine *engine, Ball ball)
{
    World *world = engine_edit(engine);
    const double before = totals_of(world).energy;
    world_put(world, &(BallRecord){ball, (Tag){world->last_id + 1, 0, ""}, PLAIN_SURFACE, NO_SPIN});
    world->ledger.added += totals_of(world).energy - before;
    engine_edited(engine, CHANGE_BALLS);
}

TEST(removing_a_ball_costs_the_exact_solver_no_new_predictions)
{
    Engine edited = engine_of("| count=5000 packing=0.2 temperature=1");
    run_to(&edited, 0.01);
    Engine plain = engine_copy(&edited);
    for (BallId id = 100; id <= 1000; id += 100) {
        remove_ball(&edited, id);
        run_to(&edited, 0.01 + id * 1e-5);
    }
    run_to(&plain, 0.02);
    ck_assert_uint_lt(edited.odometer.ticks, plain.odometer.ticks + 100);
    ck_assert_uint_eq(edited.world.count, 4990);
    ck_assert_uint_eq(edited.world.tags[99].id, 101);
    engine_free(&edited);
    engine_free(&plain);
}
END_TEST

TEST_EACH(balls_that_come_and_go_collide_as_in_a_fresh_world, 8)
{
    Engine engine =
        engine_of(format("solver=%s boundary=%s seed=%d | count=40 radius=0.3 temperature=4",
                         _i % 2 ? "exact" : "contact", _i % 4 < 2 ? "walls" : "periodic", _i));
    Random random = {(uint64_t)_i};
    for (int turn = 1; turn <= 150; turn++) {
        const World *world = engine_world(&engine);
        const Ball ball = {{random_between(&random, 1, 15), random_between(&random, 1, 8)},
                           random_direction(&random),
                           turn % 50 ? 0.25 : 0.6,
                           2};
        if (random_below(&random, 3) == 0)
            remove_ball(&engine, world->tags[random_below(&random, world->count)].id);
        else if (separate_is_clear(world, &ball, NO_INDEX))
            add_ball(&engine, ball);
        World copy = world_copy(engine_world(&engine));
        const double start = copy.time;
        Engine fresh = engine_start(&copy);
        world = run_to(&engine, turn / 20.0);
        const World *want = run_to(&fresh, world->time - start);
        for (uint32_t i = 0; i < want->count; i++)
            ASSERT_NEAR(vec2_length(vec2_sub(world->balls[i].velocity, want->balls[i].velocity)), 0,
                        1e-9);
        engine_free(&fresh);
    }
    ck_assert_uint_gt(engine.world.count, 45);
    ASSERT_NEAR(drift_of(&engine.world), 0, 1e-9);
    engine_free(&engine);
}
END_TEST

TEST(a_column_does_not_notice_that_a_bystander_has_gone)
{
    Engine engine =
        engine_of("gravity=9.8 restitution=0 | x=2 y=0.5 | y=0.5 | y=1.5 | y=2.5 mass=9");
    run_to(&engine, 5);
    remove_ball(&engine, 1);
    ASSERT_NEAR(top_speed(run_to(&engine, 5.002)), 0, 1e-9);
    engine_free(&engine);
}
END_TEST

TEST(a_ball_is_found_by_its_id_in_any_order)
{
    World world = world_of("| id=7 x=1 | id=3 x=3 | id=9 x=5 | id=4 x=7");
    for (uint32_t i = 0; i < world.count; i++)
        ck_assert_uint_eq(world_find(&world, world.tags[i].id), i);
    ck_assert_uint_eq(world_find(&world, 5), NO_INDEX);
    world_vacate(&world, 1);
    ck_assert_uint_eq(world_find(&world, 3), NO_INDEX);
    free(world_compact(&world));
    ck_assert_uint_eq(world_find(&world, 4), 2);
    world_free(&world);
}
END_TEST
