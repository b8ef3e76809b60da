/* Pistons, shakers, warm sides and pockets. */
#include "physics/model/effort.h"
#include "worlds.h"

static const char *const solvers[] = {"solver=auto", "solver=contact"};

TEST_EACH(a_piston_does_work, 2)
{
    Engine engine = engine_of(format("%s width=100 | x=3 | [left] to=5", solvers[_i]));
    const World *world = run_to(&engine, 10);
    ASSERT_NEAR(world->balls[0].position.x, 18, 1e-9);
    ASSERT_NEAR(world->ledger.added, 2, 1e-9);
    ASSERT_NEAR(world->rules.insets[SIDE_LEFT], 5, 0);
    engine_free(&engine);
}
END_TEST

TEST(slow_compression_is_adiabatic)
{
    Engine engine = engine_of("| count=200 radius=0.01 temperature=100 | [right] to=8 speed=0.05");
    const World *world = run_to(&engine, 170);
    ASSERT_NEAR(totals_of(world).kinetic / 200, 200, 12);
    ASSERT_NEAR(drift_of(world), 0, 1e-6);
    engine_free(&engine);
}
END_TEST

TEST_EACH(a_warm_floor_sets_the_temperature, 2)
{
    Engine engine = engine_of(
        format("%s width=4 height=2 gravity=9.8 | count=20 radius=0.1 | [floor] temperature=9",
               solvers[_i]));
    double sum = 0;
    for (int second = 20; second < 220; second++)
        sum += totals_of(run_to(&engine, second)).kinetic / 20;
    ASSERT_NEAR(sum / 200, 9, 0.7);
    ASSERT_NEAR(drift_of(&engine.world), 0, 1e-6);
    engine_free(&engine);
}
END_TEST

TEST_EACH(a_warm_floor_throws_a_ball_that_lies_on_it, 2)
{
    Engine engine =
        engine_of(format("%s gravity=9.8 | y=0.5 | [floor] temperature=9", solvers[_i]));
    ck_assert(run_to(&engine, 0.1)->ledger.added > 0);
    engine_free(&engine);
}
END_TEST

TEST_EACH(a_shaker_throws_only_past_gravity, 2)
{
    Engine engine = engine_of(
        format("gravity=10 restitution=0 | y=0.5 | [floor] amplitude=0.25 frequency=%d", _i + 1));
    const World *world = run_to(&engine, 0.5);
    ASSERT_NEAR(world->balls[0].position.y, _i ? 1.546875 : 1, 3e-3);
    ASSERT_NEAR(drift_of(world), 0, 0.02);
    engine_free(&engine);
}
END_TEST

TEST(a_shaken_pile_keeps_its_ledger_and_never_waits)
{
    Engine engine = engine_of("width=6 gravity=9.8 restitution=0.5 | count=100 radius=0.2 | "
                              "[floor] amplitude=0.1 frequency=3");
    for (int step = 1; step <= 300; step++)
        ck_assert_uint_eq(effort_waiting(run_to(&engine, step / 60.0)), 0);
    ASSERT_NEAR(drift_of(&engine.world) / engine.world.ledger.lost, 0, 5e-3);
    ASSERT_NEAR(engine.world.ledger.deepest_overlap, 0, OVERLAP_BOUND);
    engine_free(&engine);
}
END_TEST

TEST_EACH(a_side_waits_before_it_crushes, 7)
{
    static const char *const scenes[] = {
        "height=1.2 restitution=0.5 | x=1 y=0.55 | x=3 y=0.65 | x=5 y=0.55 | [right] to=15.5",
        "| x=3 | [right] to=15.5",
        "solver=contact | x=3 | [right] to=15.5",
        "restitution=0 | x=3 | [right] to=15.5 speed=30",
        "height=3 gravity=9.8 restitution=0.3 | count=40 radius=0.2..0.3 | [right] to=15.5 speed=2",
        "height=3 | count=30 radius=0.3 temperature=1 | [right] to=15.5 speed=2",
        "| x=3 | [right] amplitude=7.9 frequency=0.05",
    };
    Engine engine = engine_of(scenes[_i]);
    const World *world = run_to(&engine, _i == 5 ? 7 : 17);
    ck_assert_uint_eq(effort_waiting(world), 1U << SIDE_RIGHT);
    ASSERT_NEAR(world->ledger.deepest_overlap, 0, OVERLAP_BOUND);
    ASSERT_NEAR(pairs_deepest_overlap(world), 0, 0.05);
    ASSERT_NEAR(drift_of(world) / (world->ledger.start + world->ledger.added), 0, 0.01);
    engine_free(&engine);
}
END_TEST

TEST(a_crushed_heap_stays_near_the_tolerance_on_overlap)
{
    double sum = 0;
    for (int seed = 1; seed <= 8; seed++) {
        Engine engine = engine_of(format("height=3 gravity=9.8 restitution=0.3 seed=%d | "
                                         "count=40 radius=0.2..0.3 | [right] to=15.5 speed=2",
                                         seed));
        sum += pairs_deepest_overlap(run_to(&engine, 9));
        engine_free(&engine);
    }
    ASSERT_NEAR(sum / 8, 0, 0.046);
}
END_TEST

TEST(a_piston_goes_on_when_there_is_room_again)
{
    Engine engine = engine_of("restitution=0 | x=0.5 | [right] to=15.5 speed=4");
    ck_assert_uint_ne(effort_waiting(run_to(&engine, 5)), 0);
    world_vacate(engine_edit(&engine), 0);
    engine_edited(&engine, CHANGE_BALLS);
    ASSERT_NEAR(run_to(&engine, 6)->rules.insets[SIDE_RIGHT], 15.5, 0);
    engine_free(&engine);
}
END_TEST

TEST_EACH(a_pocket_takes_what_enters_it_however_briefly, 8)
{
    static const char *const scenes[] = {
        "| x=2 y=4 vx=100 | [pocket] left=8 right=8.001",
        "| x=2 y=4 vx=100 | [pocket] x=8 y=4.499 radius=0.5",
        "gravity=10 | x=2 y=1 vy=10 | [pocket] bottom=5.99999",
        "boundary=periodic | x=2 y=4 vx=-100 | [pocket] x=15.9 y=4 radius=0.01",
    };
    Engine engine = engine_of(format("%s %s", solvers[_i / 4], scenes[_i % 4]));
    const World *world = run_to(&engine, _i % 4 == 2 ? 1.1 : 0.1);
    ck_assert_uint_eq(world->count, 0);
    ck_assert_uint_eq(world->ledger.pocketed, 1);
    ASSERT_NEAR(drift_of(run_to(&engine, 2)), 0, 1e-9);
    engine_free(&engine);
}
END_TEST
