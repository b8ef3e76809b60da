/* Balls that stick, against closed forms. */
#include "impacts.h"

static const char *const solvers[] = {"solver=exact", "solver=contact"};

TEST_EACH(cars_stick_at_a_crossing, 4)
{
    Engine engine =
        engine_of(format("%s boundary=open stick=yes | x=0 y=8 vy=-8 mass=1200 spin=2 | "
                         "x=%d y=0 vx=-17 mass=850",
                         solvers[_i / 2], 17 + _i % 2));
    const Impacts hits = impacts_until(&engine, 3);
    const World *world = engine_world(&engine);
    ck_assert(hits.count == 1 && hits.of[0].stuck && world->count == 1 && world->tags[0].id == 1);
    ASSERT_NEAR(world->balls[0].position.y, (8 - 24) * 1200 / 2050.0, 1e-9);
    ASSERT_NEAR(world->balls[0].velocity.x, -14450 / 2050.0, 1e-12);
    ASSERT_NEAR(world->balls[0].radius, sqrt(0.5), 1e-15);
    ASSERT_NEAR(world->ledger.lost, 1200 * 850 / 2050.0 * (64 + 289) / 2 + 300, 1e-8);
    ASSERT_NEAR(drift_of(world), 0, 1e-8);
    engine_free(&engine);
}
END_TEST

TEST_EACH(dust_gathers_and_never_overlaps, 8)
{
    static const char *const worlds[] = {"boundary=periodic", "boundary=walls", "deceleration=0.02",
                                         "gravity=1"};
    Engine engine = engine_of(format("%s stick=yes %s | count=300 packing=0.1 temperature=1",
                                     _i < 4 ? "" : solvers[1], worlds[_i % 4]));
    Engine unwatched = engine_copy(&engine);
    for (int step = 1; step <= 100; step++)
        ASSERT_NEAR(pairs_deepest_overlap(run_to(&engine, step / 10.0)), 0,
                    _i % 4 == 3 ? 0.01 : 1e-8);
    const World *world = &engine.world;
    ck_assert(world->count < 60 && world->ledger.ball_hits == 300 - world->count);
    ASSERT_NEAR(totals_of(world).mass, 300, 1e-9);
    ASSERT_NEAR(drift_of(world), 0, _i == 7 ? 0.01 : 1e-8);
    ck_assert(_i > 2 || engine_solver(&engine) == SOLVER_EXACT);
    ck_assert_uint_eq(fingerprint(world), fingerprint(run_to(&unwatched, 10)));
    engine_free(&engine);
    engine_free(&unwatched);
}
END_TEST

TEST(carts_that_stick_still_fit_their_track)
{
    Engine engine = engine_of("height=1 stick=yes | x=2 vx=2 | x=5");
    const World *world = run_to(&engine, 3);
    ASSERT_NEAR(world->balls[0].radius, 0.5, 0);
    ASSERT_NEAR(world->balls[0].velocity.x, 1, 1e-12);
    engine_free(&engine);
}
END_TEST
