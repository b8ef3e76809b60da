/* Balls that press on each other. */
#include "worlds.h"

#include "physics/tolerances.h"

/* Runs step by step, and holds the world to what every step must keep. */
static void watch(Engine *engine, double seconds)
{
    double lost = 0;
    for (int step = 1; step <= seconds * STEPS_A_SECOND; step++) {
        const World *world = run_to(engine, (double)step / STEPS_A_SECOND);
        ASSERT_NEAR(pairs_deepest_overlap(world), 0, OVERLAP_BOUND);
        /* Within a substep it is read before the relaxing, which may take a little back. */
        ck_assert(world->ledger.lost >= lost - 1e-6 * world->ledger.start);
        lost = world->ledger.lost;
    }
    ASSERT_NEAR(engine->world.ledger.deepest_overlap, 0, OVERLAP_BOUND);
    ASSERT_NEAR(drift_of(&engine->world) / engine->world.ledger.start, 0, 5e-3);
}

TEST_EACH(heavy_loads_crush_nothing, 3)
{
    static const char *const scenes[] = {
        "width=8 height=16 restitution=0.5 | count=150 radius=0.2 top=8 | count=150 radius=0.2 "
        "bottom=8 mass=100",
        "width=4 height=16 restitution=0.5 | count=20 top=8 | count=20 bottom=8 mass=1e4",
        "width=8 height=16 restitution=0.8 | y=12 radius=2 density=1 | count=400 radius=0.1 "
        "density=1 top=4",
    };
    Engine engine = engine_of(format("gravity=9.8 %s", scenes[_i]));
    watch(&engine, 3);
    ASSERT_NEAR(pairs_deepest_overlap(run_to(&engine, 12)), 0, 0.01);
    engine_free(&engine);
}
END_TEST

TEST_EACH(random_piles_keep_the_overlap_bound, 8)
{
    Random random = {(uint64_t)_i + 1};
    const double mass = _i == 0 ? 1e4 : pow(10, random_between(&random, 0, 4));
    const double radius = _i == 1 ? 50 : pow(50, random_between(&random, 0, 1));
    const double width = 3 * radius + 8;
    Engine engine =
        engine_of(format("gravity=%g width=%g height=%g restitution=%g seed=%d | count=40 radius=1 "
                         "top=%g | count=%d radius=%g mass=%g bottom=%g",
                         20 + 2 * radius, width, 50 + 8 * radius, random_between(&random, 0, 0.8),
                         _i, 10 + 400 / width, radius < 3 ? 6 : 2, radius, mass, 10 + 400 / width));
    watch(&engine, 4);
    engine_free(&engine);
}
END_TEST

/* Light balls are squeezed out from between heavy ones at many times their speed. */
TEST_EACH(a_fast_ball_never_comes_to_rest_inside_another, 3)
{
    static const char *const rules[] = {"restitution=0.9 seed=1", "restitution=0.9 seed=3",
                                        "restitution=0.7 seed=5"};
    Engine engine = engine_of(format("%s | count=180 radius=0.2 speed=3 | count=180 radius=0.2 "
                                     "speed=3 mass=1e4",
                                     rules[_i]));
    watch(&engine, 2.5);
    engine_free(&engine);
}
END_TEST

TEST_EACH(a_struck_row_ends_together, 6)
{
    const int count = (int[]){4, 10, 40}[_i / 2];
    const char *scene = format("restitution=0 width=200 gravity=%g | x=2 y=0.5 vx=5", _i % 2 * 9.8);
    for (int i = 0; i < count; i++)
        scene = format("%s | x=%d y=0.5", scene, 5 + i);
    Engine engine = engine_of(scene);
    const World *world = run_to(&engine, 3);
    for (uint32_t i = 0; i < world->count; i++)
        ASSERT_NEAR(world->balls[i].velocity.x * (count + 1) / 5, 1, 1e-4);
    ASSERT_NEAR(world->ledger.lost, 12.5 * count / (count + 1), 1e-6);
    engine_free(&engine);
}
END_TEST

TEST(a_pinned_ball_returns_nothing)
{
    Engine engine = engine_of("restitution=0 | x=0.5 | x=3 vx=-5 mass=1000");
    ASSERT_NEAR(run_to(&engine, 3)->balls[1].velocity.x, 0, 1e-6);
    ASSERT_NEAR(engine.world.ledger.wall_impulse, 5000, 1e-2);
    engine_free(&engine);
}
END_TEST

TEST_EACH(no_graze_is_missed, 20)
{
    Engine engine = engine_of(
        format("width=100 height=40 solver=contact | x=%g y=5 vx=1000 | x=50 y=5.99 vx=-1000",
               40 + _i * 0.031));
    ASSERT_NEAR(run_to(&engine, 0.01)->balls[0].velocity.y, -2000 * sqrt(1 - 0.99 * 0.99) * 0.99,
                1e-6);
    engine_free(&engine);
}
END_TEST

TEST(the_timescale_changes_no_bit)
{
    static const char gas[] =
        "width=26 height=26 boundary=periodic restitution=0.3 | count=256 temperature=1";
    Engine slow = engine_of(gas);
    Engine fast = engine_of(format("timescale=1e30 %s", gas));
    const World *world = run_to(&fast, 60);
    ck_assert(world->time == 60);
    ASSERT_NEAR(pairs_deepest_overlap(world), 0, 0.01);
    ck_assert(fingerprint(world) == fingerprint(run_to(&slow, 60)));
    engine_free(&slow);
    engine_free(&fast);
}
END_TEST

TEST(a_kept_overlap_is_eased_apart)
{
    Engine engine = engine_of("gravity=10 overlap=keep | x=2 y=0.5 | x=2 y=1.2");
    for (int step = 1; step <= 300; step++) {
        const World *world = run_to(&engine, step / 60.0);
        ASSERT_NEAR(totals_of(world).kinetic, 0, 0.02);
        ck_assert(world->ledger.lost >= 0);
    }
    ASSERT_NEAR(engine.world.balls[1].position.y, 1.5, 0.005);
    ASSERT_NEAR(engine.world.ledger.deepest_overlap, 0.6, 1e-3);
    engine_free(&engine);
}
END_TEST

TEST(an_overlap_with_no_room_costs_no_more_than_rest)
{
    Engine jammed =
        engine_of("width=2.6 gravity=10 overlap=keep | x=0.5 y=0.5 | x=1.3 y=0.5 | x=2.1 y=0.5");
    Engine resting =
        engine_of("width=3.1 gravity=10 | x=0.5 y=0.5 | x=1.55 y=0.5 vx=1e-3 | x=2.6 y=0.5");
    run_to(&jammed, 10);
    run_to(&resting, 10);
    ck_assert_uint_lt(engine_odometer(&jammed).ticks, 2 * engine_odometer(&resting).ticks);
    engine_free(&jammed);
    engine_free(&resting);
}
END_TEST

/* Neither a light ball that rattles nor a deep overlap that is easing may keep the substep short.
 */
TEST(a_pile_of_mixed_masses_takes_few_more_substeps_than_its_load_needs)
{
    Engine engine = engine_of("gravity=9.8 width=4 height=16 restitution=0.5 | count=20 top=8 | "
                              "count=20 bottom=8 mass=1e4");
    run_to(&engine, 6);
    ck_assert_uint_lt(engine_odometer(&engine).ticks, 140000);
    engine_free(&engine);
}
END_TEST

TEST(a_column_stays_upright)
{
    Engine engine = engine_of("gravity=9.8 restitution=0.5 | x=5 y=0.5 | x=5 y=1.5 | x=5 y=2.5");
    for (int i = 0; i < 3; i++)
        ASSERT_NEAR(run_to(&engine, 5)->balls[i].velocity.x, 0, 0);
    engine_free(&engine);
}
END_TEST

static void keep_greatest_on_peg(void *greatest, const Force *force)
{
    if (force->b.kind == THING_PEG)
        *(double *)greatest = fmax(*(double *)greatest, force->along);
}

/* A grain that a flow has hammered in between two pegs; the heavy ball stands for the flow. */
TEST(the_load_on_a_wedged_ball_does_not_run_away)
{
    Engine engine =
        engine_of("gravity=9.8 friction=1 overlap=keep | x=8 y=4.3854 radius=0.4 | x=2 y=0.5 "
                  "vx=0.1 mass=1000 | [peg] x=7.2 y=4 radius=0.5 | [peg] x=8.8 y=4 radius=0.5");
    double greatest = 0;
    run_to(&engine, 10);
    engine_visit_forces(&engine, keep_greatest_on_peg, &greatest);
    ck_assert(greatest > 0 && greatest < 5000);
    engine_free(&engine);
}
END_TEST

typedef struct {
    double ticks, overlap, top_speed;
} Standing;

/* One second of a column that has settled. A slick belt keeps it awake. */
static Standing column_of(int count, const char *more)
{
    const char *scene = "gravity=9.8 restitution=0.3 width=40 height=80";
    for (int i = 0; i < count; i++)
        scene = format("%s | x=1 y=%d.5", scene, i);
    Engine engine = engine_of(format("%s %s | [floor] slide=1", scene, more));
    run_to(&engine, 15);
    const Tick before = engine_odometer(&engine).ticks;
    const World *world = run_to(&engine, 16);
    const Standing standing = {(double)(engine_odometer(&engine).ticks - before),
                               pairs_deepest_overlap(world),
                               vec2_length(world->balls[count - 1].velocity)};
    engine_free(&engine);
    return standing;
}

/* While a side moves, every substep is plain. */
#define CREEPING_SIDE "| [right] to=1 speed=1e-3"

TEST(a_soft_pile_takes_longer_substeps_and_gives_no_more)
{
    const Standing plain = column_of(50, CREEPING_SIDE);
    const Standing thorough = column_of(50, "");
    ASSERT_NEAR(plain.ticks / thorough.ticks, 1.6, 0.02);
    ck_assert(plain.overlap > SOFT_GIVE);
    ASSERT_NEAR(thorough.overlap / plain.overlap, 1, 1e-3);
    ASSERT_NEAR(thorough.top_speed, 0, 1e-6);
}
END_TEST

/* A stiff pile, whose give would not hide the error; a pendulum; and a fast ball. */
TEST_EACH(what_needs_short_substeps_keeps_them, 3)
{
    const int count = _i == 0 ? 5 : 50;
    const char *more = (const char *[]){"", "| x=20 y=60 vx=2 | [link] a=51 x=20 y=61",
                                        "| x=20 y=40 vy=50 mass=100 restitution=1"}[_i];
    const Standing plain = column_of(count, format("%s %s", more, CREEPING_SIDE));
    ASSERT_NEAR(column_of(count, more).ticks / plain.ticks, 1, 0.02);
}
END_TEST
