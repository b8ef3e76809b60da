/* The exact solver flies balls past those that sleep. */
#include "physics/contact/contact.h"
#include "worlds.h"

/* A rough heap under a shelf, and an elastic gas over that. */
enum { HEAP = 40 };
static const char heap_and_gas[] =
    "width=6 height=20 gravity=9.8 friction=0.6 rolling_friction=0.1 | count=40 radius=0.25..0.3 "
    "restitution=0.3 top=5 | count=40 radius=0.2 friction=0 temperature=9 bottom=7 | "
    "[wall] points=\"0,6 6,6\"";

typedef struct {
    unsigned count;
    double along, lift;
} Contacts;

static void add_contact(void *context, const Force *force)
{
    Contacts *sum = context;
    if (force->kind != FORCE_CONTACT)
        return;
    sum->count++;
    sum->along += force->along;
    if (force->b.kind != THING_BALL)
        sum->lift += force_on_a(force).y;
}

static Contacts contacts_of(Engine *engine)
{
    Contacts sum = {0};
    engine_visit_forces(engine, add_contact, &sum);
    return sum;
}

static void assert_flies_past_sleepers(Engine *engine, double time)
{
    run_to(engine, time);
    ck_assert_int_eq(engine_solver(engine), SOLVER_EXACT);
    ck_assert_uint_gt(engine->world.sleepers.count, 0);
}

static void assert_unmoved(const World *before, const World *after, uint32_t count)
{
    for (uint32_t i = 0; i < count; i++) {
        ck_assert(vec2_equal(after->balls[i].position, before->balls[i].position));
        ck_assert(vec2_equal(after->balls[i].velocity, (Vec2){0, 0}));
    }
}

static double impulse_on_floor(const World *world)
{
    return -tally_impulse(&world->apparatus.accounts[SIDE_FLOOR].tally).y;
}

TEST(a_heap_bears_its_load_while_a_gas_flies_over_it)
{
    Engine engine = engine_of(heap_and_gas);
    assert_flies_past_sleepers(&engine, 10);
    World before = world_copy(&engine.world);
    ASSERT_NEAR(contacts_of(&engine).lift / (HEAP * 9.8), 1, 1e-3);
    const World *world = run_to(&engine, 200);
    assert_unmoved(&before, world, HEAP);
    double lift = 0;
    for (Side side = SIDE_LEFT; side < SIDE_CEILING; side++)
        lift += tally_impulse(&before.apparatus.accounts[side].tally).y -
                tally_impulse(&world->apparatus.accounts[side].tally).y;
    ASSERT_NEAR(lift / (HEAP * 9.8 * 190), 1, 1e-3);
    ASSERT_NEAR(totals_of(world).energy, totals_of(&before).energy, 1e-7);
    world_free(&before);
    engine_free(&engine);
}
END_TEST

/* The flier meets the resting ball after about 20 s: alone, by a periodic edge, or with another
 * behind it. */
TEST_EACH(a_sleeper_is_struck_as_in_the_stepping_solver, 3)
{
    static const char *const scenes[] = {
        "| x=12 y=0.5 | x=1 y=0.9 vx=0.5",
        "boundary=channel | x=0.2 y=0.5 | x=5 y=0.9 vx=0.5",
        "| x=12 y=0.5 | x=13 y=0.5 | x=1 y=0.9 vx=0.5 | x=15 y=3 | [wall] points=\"14,1 16,1\"",
    };
    Engine engine = engine_of(format("gravity=10 %s", scenes[_i]));
    Engine stepped = engine_of(format("gravity=10 solver=contact %s", scenes[_i]));
    assert_flies_past_sleepers(&engine, 19);
    ck_assert_uint_eq(engine.world.ledger.ball_hits, 0);
    ASSERT_NEAR(engine.world.ledger.wall_impulse, run_to(&stepped, 19)->ledger.wall_impulse, 1e-7);
    const World *world = run_to(&engine, 20.7);
    const World *expected = run_to(&stepped, 20.7);
    ck_assert_uint_gt(world->ledger.ball_hits, 0);
    ck_assert_uint_eq(world->ledger.ball_hits, expected->ledger.ball_hits);
    for (uint32_t i = 0; i < world->count; i++)
        ASSERT_NEAR(vec2_length(vec2_sub(world->balls[i].velocity, expected->balls[i].velocity)), 0,
                    1e-7);
    ASSERT_NEAR(impulse_on_floor(world), impulse_on_floor(expected), 1e-6);
    engine_free(&engine);
    engine_free(&stepped);
}
END_TEST

TEST(the_pressure_is_right_without_a_look_at_the_balls)
{
    Engine engine = engine_of("gravity=10 | x=12 y=0.5 | x=1 y=8 | [wall] points=\"0,2 3,2\"");
    Run run = {.until = 50, .last_tick = ANY_TICK, .last_work = UINT64_MAX};
    Error error;
    ck_assert_int_eq(engine_run(&engine, &run, &error), RUN_ARRIVED);
    ck_assert_int_eq(engine_solver(&engine), SOLVER_EXACT);
    ASSERT_NEAR(engine_ledger(&engine)->wall_impulse, 500, 1e-9);
    ASSERT_NEAR(engine_world(&engine)->ledger.wall_impulse, 500, 1e-9);
    engine_free(&engine);
}
END_TEST

TEST(a_heap_sleeps_on_when_another_ball_comes_to_rest)
{
    Engine engine = engine_of(heap_and_gas);
    assert_flies_past_sleepers(&engine, 10);
    World before = world_copy(&engine.world);
    const Contacts asleep = contacts_of(&engine);
    engine_switch_to(&engine, &contact_solver);
    const Contacts handed_back = contacts_of(&engine);
    ck_assert_uint_eq(handed_back.count, asleep.count);
    ASSERT_NEAR(handed_back.along / asleep.along, 1, 1e-12);
    assert_flies_past_sleepers(&engine, 12);
    assert_unmoved(&before, &engine.world, HEAP);
    world_free(&before);
    engine_free(&engine);
}
END_TEST

TEST(an_edit_wakes_the_sleepers_with_their_loads)
{
    Engine engine = engine_of(heap_and_gas);
    assert_flies_past_sleepers(&engine, 10);
    World before = world_copy(&engine.world);
    engine_edit(&engine)->rules.friction = 0.7;
    engine_edited(&engine, CHANGE_MATERIAL);
    ck_assert_int_eq(engine_solver(&engine), SOLVER_CONTACT);
    for (int step = 1; step <= 60; step++) {
        const World *world = run_to(&engine, 10 + step / 60.0);
        for (uint32_t i = 0; i < HEAP; i++)
            ASSERT_NEAR(vec2_length(vec2_sub(world->balls[i].position, before.balls[i].position)),
                        0, 1e-4);
    }
    world_free(&before);
    engine_free(&engine);
}
END_TEST

TEST(an_event_moves_a_sleeper)
{
    Engine engine = engine_of("gravity=10 | x=12 y=0.5 | x=1 y=8 | [event] time=9 set=ball1.vy=5");
    assert_flies_past_sleepers(&engine, 8.9);
    ASSERT_NEAR(run_to(&engine, 9.5)->balls[0].position.y, 1.75, 1e-9);
    ASSERT_NEAR(drift_of(&engine.world), 0, 1e-9);
    engine_free(&engine);
}
END_TEST

TEST(a_sleeper_takes_up_room)
{
    Engine engine = engine_of("gravity=10 | x=12 y=0.5 | x=1 y=8");
    assert_flies_past_sleepers(&engine, 5);
    ck_assert(!engine_has_room(&engine, &(Ball){.position = {12.4, 1}, .radius = 0.3}, NO_BALL));
    ck_assert(engine_has_room(&engine, &(Ball){.position = {12.7, 1.2}, .radius = 0.3}, NO_BALL));
    engine_free(&engine);
}
END_TEST

TEST_EACH(all_is_at_rest_when_the_last_flier_has_gone, 2)
{
    static const char *const ends[] = {"[pocket] left=7 right=8", "[event] time=6 remove=ball2"};
    Engine engine = engine_of(format("gravity=10 | x=12 y=0.5 | x=1 y=3 vx=1 | %s", ends[_i]));
    assert_flies_past_sleepers(&engine, 5);
    ck_assert(!engine_is_at_rest(&engine));
    ck_assert_uint_eq(run_to(&engine, 7)->count, 1);
    ck_assert(engine_is_at_rest(&engine));
    engine_free(&engine);
}
END_TEST

TEST(a_piston_still_meets_a_sleeper)
{
    Engine engine = engine_of("gravity=10 | x=12 y=0.5 | x=1 y=8 | [right] to=12 speed=0.5");
    ASSERT_NEAR(run_to(&engine, 7.5)->balls[0].velocity.x, -1, 1e-9);
    engine_free(&engine);
}
END_TEST
