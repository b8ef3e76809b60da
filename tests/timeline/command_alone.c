/* Events and sources that touch one ball, and leave the solver running. */
#include "physics/collide/separate.h"
#include "timeline/agenda.h"
#include "timeline/assign.h"
#include "worlds.h"

static const char *const solvers[] = {"auto", "contact"};

static const char *const settings[] = {
    "restitution=0.9",         "gravity=2 friction=0.3", "boundary=periodic",
    "boundary=open gravity=3", "deceleration=0.4",       "boundary=channel gravity=1 tilt=20",
    "linear_drag=0.2",
};

static const char *const changes[] = {"ball1.vx=4",        "ball2.spin=5", "ball3.friction=0.5",
                                      "ball4.color=red",   "ball5.y=8.4",  "ball6.x=8",
                                      "ball7.inertia=0.9", "ball8.mass=3", "ball9.vy=-6"};

enum { PAIRINGS = COUNT_OF(settings) * COUNT_OF(solvers) };

static char *gas_of(int variant, int count)
{
    return format("%s solver=%s | count=%d radius=0.3 speed=2 bottom=2 top=7",
                  settings[variant / 2], solvers[variant % 2], count);
}

static double time_of(size_t change)
{
    return 0.07 * (double)(change + 1);
}

static char *with_events(const char *description)
{
    char *text = format("%s | [event] time=0.7 remove=ball10", description);
    for (size_t i = 0; i < COUNT_OF(changes); i++)
        text = format("%s | [event] time=%.17g set=%s", text, time_of(i), changes[i]);
    return text;
}

TEST_EACH(an_event_does_what_an_edit_of_the_whole_world_does, PAIRINGS)
{
    Scene scene = scene_of(gas_of(_i, 30));
    World world = build(&scene);
    Engine edited = engine_start(&world);
    Engine timed = engine_of(with_events(gas_of(_i, 30)));
    for (size_t i = 0; i < COUNT_OF(changes); i++) {
        Override override;
        Command command;
        Error error;
        ck_assert(
            override_parse(changes[i], NO_BALL, &scene.pool, &override, &error) &&
            assign_command(&override, run_to(&edited, time_of(i)), &(Random){0}, &command, &error));
        command_apply(&command, &edited);
    }
    run_to(&edited, 0.7);
    command_apply(&(Command){.kind = COMMAND_REMOVE, .removed = 10}, &edited);
    const World *expected = run_to(&edited, 0.9);
    const World *found = run_to(&timed, 0.9);
    ck_assert_uint_eq(found->count, 29);
    for (uint32_t i = 0; i < found->count; i++) {
        const Vec2 apart = vec2_sub(found->balls[i].position, expected->balls[i].position);
        ASSERT_NEAR(vec2_length(apart), 0, 1e-6);
        ASSERT_NEAR(world_spin(found, i).angle, world_spin(expected, i).angle, 1e-6);
        ck_assert_uint_eq(found->tags[i].color, expected->tags[i].color);
    }
    ASSERT_NEAR(found->ledger.added, expected->ledger.added, 1e-5);
    ASSERT_NEAR(drift_of(found), drift_of(expected), 1e-8);
    engine_free(&timed);
    engine_free(&edited);
    scene_free(&scene);
}
END_TEST

TEST_EACH(watching_changes_no_bit_of_events_and_sources, PAIRINGS)
{
    const char *description =
        format("%s | [source] x=1..15 y=1..8 vx=-3..3 radius=0.05..0.3 rate=70 | [pocket] left=13",
               with_events(gas_of(_i, 30)));
    Engine watched = engine_of(description);
    Engine alone = engine_of(description);
    for (int i = 1; i < 200; i++)
        run_to(&watched, i / 100.0);
    ck_assert_uint_eq(fingerprint(run_to(&watched, 2)), fingerprint(run_to(&alone, 2)));
    ck_assert_uint_gt(engine_ledger(&alone)->pocketed, 10);
    engine_free(&watched);
    engine_free(&alone);
}
END_TEST

TEST_EACH(room_is_found_just_where_no_ball_is, PAIRINGS)
{
    Engine engine = engine_of(format("%s | x=3 y=4 radius=1.5", gas_of(_i, 60)));
    Random random = {(uint64_t)_i};
    int taken = 0;
    for (int i = 1; i <= 400; i++) {
        const World *world = run_to(&engine, i / 400.0);
        const Ball ball = {.position = {(double)random_below(&random, 160) / 10,
                                        (double)random_below(&random, 90) / 10},
                           .radius = (double)(1 + random_below(&random, i % 8 ? 4 : 20)) / 10};
        const bool clear = separate_is_clear(world, &ball, NO_INDEX);
        ck_assert_int_eq(engine_has_room(&engine, &ball, NO_BALL), clear);
        taken += !clear;
    }
    ck_assert(taken > 40 && taken < 360);
    engine_free(&engine);
}
END_TEST

static Work work_of(const char *description)
{
    Engine engine = engine_of(description);
    run_to(&engine, 0.1);
    const Work work = engine_odometer(&engine).work;
    engine_free(&engine);
    return work;
}

TEST_EACH(a_new_ball_or_a_nudge_takes_less_work_than_there_are_balls, COUNT_OF(solvers))
{
    const char *gas = format("width=200 height=200 solver=%s | count=5000 speed=1", solvers[_i]);
    const Work most = work_of(gas) + 5000;
    ck_assert_uint_lt(work_of(format("%s | [event] time=0.05 set=ball9.vx=1", gas)), most);
    ck_assert_uint_lt(work_of(format("%s | [event] time=0.05 remove=ball9", gas)), most);
    ck_assert_uint_lt(work_of(format("%s | [source] x=1..199 radius=0.1 rate=30", gas)), most);
}
END_TEST

TEST(a_run_that_nobody_watches_piles_up_no_vacancies)
{
    Engine engine = engine_of("| [source] x=1 vx=50 radius=0.1 rate=100 | [pocket] left=5");
    Run run = {.until = 50, .last_tick = ANY_TICK, .last_work = UINT64_MAX};
    Error error;
    ck_assert_int_eq(agenda_run(&engine, &run, &error), RUN_ARRIVED);
    ck_assert_uint_gt(engine_ledger(&engine)->pocketed, 4900);
    ck_assert_uint_lt(engine_world(&engine)->capacity, 50);
    engine_free(&engine);
}
END_TEST
