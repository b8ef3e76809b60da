#include "scene/build.h"
#include "scene/load.h"
#include "worlds.h"

TEST_EACH(dense_fills_fit_however_the_box_is_shaped, 12)
{
    static const char *const boxes[] = {"width=10 height=10", "width=16 height=9",
                                        "width=3 height=8"};
    const int least = _i % 2 ? 500 : 50;
    const double packing = _i % 2 ? 0.72 : 0.65;
    for (int count = least; count < least + 60; count++) {
        World world =
            world_of(format("%s boundary=%s overlap=keep | count=%d packing=%g", boxes[_i % 3],
                            _i < 6 ? "walls" : "periodic", count, packing));
        ASSERT_NEAR(count * PI * pow(world.balls[0].radius, 2) /
                        (world.rules.size.x * world.rules.size.y),
                    packing, 1e-12);
        ASSERT_NEAR(pairs_deepest_overlap(&world), 0, 1e-9);
        world_free(&world);
    }
}
END_TEST

TEST_EACH(a_fill_keeps_to_its_region_and_clear_of_earlier_balls, 2)
{
    World world = world_of(format(
        "overlap=keep | x=4 y=4 radius=1.5 | count=300 left=1 right=9 bottom=2 top=8 packing=%g",
        _i ? 0.6 : 0.2));
    ASSERT_NEAR(pairs_deepest_overlap(&world), 0, 1e-9);
    for (uint32_t i = 1; i < world.count; i++) {
        ASSERT_NEAR(world.balls[i].position.x, 5, 4 - world.balls[i].radius + 1e-12);
        ASSERT_NEAR(world.balls[i].position.y, 5, 3 - world.balls[i].radius + 1e-12);
        ASSERT_NEAR(world.tags[i].id, i + 1, 0);
    }
    world_free(&world);
}
END_TEST

TEST_EACH(a_temperature_is_hit_exactly_with_no_net_momentum, 2)
{
    World world = world_of(format("boundary=%s | count=50 radius=0.1 mass=1..9 temperature=3",
                                  _i ? "periodic" : "walls"));
    const Totals totals = totals_of(&world);
    ASSERT_NEAR(totals_temperature(&world, &totals), 3, 1e-13);
    ASSERT_NEAR(vec2_length(totals.momentum), 0, 1e-12);
    world_free(&world);
}
END_TEST

TEST(speed_angle_density_and_ranges)
{
    World world = world_of(
        "| x=1 speed=2 angle=90 radius=0.25 density=4 | count=200 radius=0.05..0.1 speed=3");
    ck_assert(world.balls[0].velocity.x == 0 && world.balls[0].velocity.y == 2);
    ASSERT_NEAR(world.balls[0].mass, PI / 4, 1e-15);
    for (uint32_t i = 1; i < world.count; i++) {
        ASSERT_NEAR(vec2_length(world.balls[i].velocity), 3, 1e-14);
        ASSERT_NEAR(world.balls[i].radius, 0.075, 0.025);
    }
    ck_assert(vec2_length(totals_of(&world).momentum) < 100);
    world_free(&world);
}
END_TEST

TEST(the_seed_decides_every_draw)
{
    World worlds[] = {world_of("seed=5 | count=9 speed=1"), world_of("seed=5 | count=9 speed=1"),
                      world_of("seed=6 | count=9 speed=1")};
    ck_assert_uint_eq(fingerprint(&worlds[0]), fingerprint(&worlds[1]));
    ck_assert_uint_ne(fingerprint(&worlds[0]), fingerprint(&worlds[2]));
    for (int i = 0; i < 3; i++)
        world_free(&worlds[i]);
}
END_TEST

TEST(an_override_replaces_its_competitor)
{
    static const char *const texts[] = {"ball7.vx=3",   "ball7.density=2", "fill.speed=4",
                                        "fill.count=5", "Ball9.mass = 8",  "gravity=2"};
    Scene scene = scene_of("| id=7 speed=1 angle=90 mass=5 | count=2 temperature=1");
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        Override override;
        Error error;
        ck_assert(override_parse(texts[i], NO_BALL, &scene.pool, &override, &error) &&
                  scene_override(&scene, &override, &error));
    }
    World world = build(&scene);
    ck_assert(world.balls[0].velocity.x == 3 && world.balls[0].velocity.y == 0);
    ASSERT_NEAR(world.balls[0].mass, PI / 2, 1e-15);
    ASSERT_NEAR(vec2_length(world.balls[5].velocity), 4, 1e-14);
    ck_assert(world.count == 6 && world.balls[2].mass == 8 && world.rules.gravity == 2);
    world_free(&world);
    scene_free(&scene);
}
END_TEST

TEST_EACH(every_built_in_scene_runs_and_keeps_its_books, builtin_count)
{
    Scene scene = scene_load_builtin(&builtins[_i]);
    World world;
    Error warning;
    Error error;
    ck_assert(scene_build(&scene, &world, &warning, &error));
    ck_assert_str_eq(warning.message, "");
    ck_assert_int_eq(builtins[_i].text[0], '#');
    /* It must fit a line of the menu at 80 columns. */
    ASSERT_NEAR((double)strlen(settings_text(&scene.world, KEY_ABOUT)), 45, 22);
    Engine engine = engine_start(&world);
    const World *end = run_to(&engine, 10);
    /* A world that a source fills starts with no energy. */
    const double drift =
        drift_of(end) / (end->ledger.start != 0 ? end->ledger.start : end->ledger.added);
    ck_assert(engine.world.rules.solver == SOLVER_MIRROR ? fabs(drift) > 0.1 : fabs(drift) < 2e-3);
    engine_free(&engine);
    scene_free(&scene);
}
END_TEST
