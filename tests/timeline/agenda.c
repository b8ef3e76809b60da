/* Sources and events: when they act, in a rewind too, and after saving. */
#include "scene/load.h"
#include "scene/write.h"
#include "timeline/assign.h"
#include "timeline/player.h"
#include "worlds.h"

static const char *const solvers[] = {"auto", "contact"};

static char *busy_scene(int variant)
{
    return format(
        "gravity=9.8 restitution=0.8 solver=%s seed=%d | x=8 y=8 radius=0.2 restitution=0.9 | "
        "[left] to=1.5 speed=0.4 | [right] temperature=4 | [floor] amplitude=0.05 frequency=3 | "
        "[wall] points=\"2.5,6 7,2 9,2\" | [peg] x=11 y=6 rows=2 columns=3 spacing=1.2 | "
        "[source] x=3..4 y=8 vx=1..2 radius=0.15..0.25 rate=3 | [source] x=14 y=7 vx=-2..-1 "
        "count=5 | "
        "[pocket] left=12 top=1 | [event] time=1 set=gravity=5 | [event] time=2 remove=peg1 | "
        "[event] time=2 set=ball1.vx=-1..1 | [event] time=3 set=source1.rate=7 | "
        "[event] time=4 set=wall1.thickness=0.5 | [event] time=5 set=floor.to=1",
        solvers[variant % 2], variant);
}

static void seek(Player *player, Moment moment)
{
    Error error;
    player_seek(player, moment);
    while (player->task != TASK_NONE)
        if (!player_work(player, &error))
            ck_abort_msg("%s", error.message);
}

TEST_EACH(a_source_takes_its_turns_until_its_count_is_spent, COUNT_OF(solvers))
{
    Engine engine = engine_of(
        format("solver=%s | id=4 y=8 | [source] x=1 y=1 vx=3 mass=2 rate=2 count=3 name=shot",
               solvers[_i]));
    ck_assert_uint_eq(run_to(&engine, 0)->count, 2);
    ck_assert_uint_eq(run_to(&engine, 0.49)->count, 2);
    const World *world = run_to(&engine, 3);
    ck_assert_uint_eq(world->count, 4);
    for (uint32_t i = 1; i < 4; i++) {
        ck_assert_uint_eq(world->tags[i].id, 4 + i);
        ck_assert_str_eq(world->tags[i].name, "shot");
        ASSERT_NEAR(world->balls[i].position.x, 1 + 3 * (world->time - 0.5 * (i - 1)), 1e-9);
    }
    ASSERT_NEAR(world->ledger.added, 27, 1e-12);
    engine_free(&engine);
}
END_TEST

TEST(a_turn_with_no_room_is_not_counted)
{
    Engine engine = engine_of("| [source] x=1 vx=0.4 count=2");
    ck_assert_uint_eq(run_to(&engine, 2.9)->count, 1);
    ASSERT_NEAR(run_to(&engine, 4)->balls[1].position.x, 1.4, 1e-12);
    ck_assert_uint_eq(run_to(&engine, 20)->last_id, 2);
    engine_free(&engine);
}
END_TEST

TEST(events_act_by_time_then_by_order_and_before_sources)
{
    Engine engine = engine_of("| x=1 | [source] y=8 x=1 vx=2 | [event] time=2 set=ball1.vx=9 | "
                              "[event] time=2 set=ball1.vx=3 | [event] time=1 set=ball1.vx=1 | "
                              "[event] time=2 remove=source1");
    const World *world = run_to(&engine, 3);
    ASSERT_NEAR(world->balls[0].position.x, 5, 1e-12);
    ck_assert_uint_eq(world->count, 3);
    ASSERT_NEAR(world->ledger.added, 4.5 + 2 + 2, 1e-12);
    engine_free(&engine);
}
END_TEST

TEST(an_event_for_a_pocketed_ball_is_passed_over)
{
    Engine engine = engine_of("| vx=5 | [pocket] left=10 | [event] time=2 set=ball1.vx=1 | "
                              "[event] time=3 remove=ball1 | [event] time=4 set=gravity=1");
    const World *world = run_to(&engine, 5);
    ck_assert(world->ledger.pocketed == 1 && world->rules.gravity == 1);
    engine_free(&engine);
}
END_TEST

TEST(an_event_that_cannot_be_done_stops_the_run_and_says_why)
{
    ASSERT_HAS(failure_of("| x=8 | [event] time=1 set=width=5", 2),
               "event1 cannot be carried out at t=1: ball 1 at (8, 4.5) is outside");
    ASSERT_HAS(failure_of("| [source] | [event] time=1 remove=ball5", 2), "there is no ball5");
}
END_TEST

TEST_EACH(rewinds_through_the_apparatus_give_the_same_bits, 4)
{
    enum { STOPS = 24 };
    static const char *const edits[] = {"source1.rate=5", "left.to=0.2", "pocket1.left=10",
                                        "wall1.restitution=0.3"};
    Scene scene = scene_of(busy_scene(_i));
    World worlds[] = {build(&scene), build(&scene)};
    Engine straight = engine_start(&worlds[0]);
    Player *player = player_new(&worlds[1]);
    Random random = {(uint64_t)_i};
    Moment moments[STOPS];
    uint64_t prints[STOPS];
    for (int i = 0; i < STOPS; i++) {
        /* Many of the stops fall on a turn or an event. */
        const World *world = run_to(&straight, (i + 1) / 3.0);
        Override override;
        Command command;
        Error error;
        seek(player, moment_of(&straight));
        if (i % 6 == 2) {
            ck_assert(override_parse(edits[i / 6], NO_BALL, &scene.pool, &override, &error) &&
                      assign_command(&override, world, &random, &command, &error) &&
                      player_command(player, &command, &error));
            command_apply(&command, &straight);
        }
        moments[i] = moment_of(&straight);
        prints[i] = fingerprint(engine_world(&straight));
        const size_t earlier = random_below(&random, (size_t)i + 1);
        seek(player, moments[earlier]);
        ck_assert_uint_eq(fingerprint(player_world(player)), prints[earlier]);
        seek(player, moments[i]);
        ck_assert_uint_eq(fingerprint(player_world(player)), prints[i]);
    }
    ck_assert_uint_gt(player_world(player)->ledger.pocketed, 0);
    engine_free(&straight);
    player_free(player);
    scene_free(&scene);
}
END_TEST

static Scene saved_copy(const Scene *scene, const World *world)
{
    char *text = NULL;
    size_t length = 0;
    FILE *out = open_memstream(&text, &length);
    scene_write(out, scene, world);
    fclose(out);
    Scene copy;
    Error error;
    ck_assert_msg(scene_load_bytes(&copy, "saved", keep(text), length, &error), "%s",
                  error.message);
    return copy;
}

/* Saves at `time`, and compares the copy with the run `span` later. */
static void assert_goes_on(const char *description, double time, double span)
{
    Scene scene = scene_of(description);
    World world = build(&scene);
    Engine straight = engine_start(&world);
    Scene saved = saved_copy(&scene, run_to(&straight, time));
    world = build(&saved);
    Engine resumed = engine_start(&world);
    const World *want = run_to(&straight, time + span);
    const World *got = run_to(&resumed, span);
    ck_assert_msg(got->count == want->count, "%u balls, not %u, saved at %g", got->count,
                  want->count, time);
    for (uint32_t i = 0; i < want->count; i++) {
        ck_assert_uint_eq(got->tags[i].id, want->tags[i].id);
        ck_assert_uint_eq(got->tags[i].color, want->tags[i].color);
        ASSERT_NEAR(vec2_length(vec2_sub(got->balls[i].position, want->balls[i].position)), 0,
                    1e-6);
    }
    for (Side side = SIDE_LEFT; side < SIDE_NONE; side++)
        ASSERT_NEAR(got->rules.insets[side], want->rules.insets[side], 1e-9);
    engine_free(&straight);
    engine_free(&resumed);
    scene_free(&saved);
    scene_free(&scene);
}

#define GUN "width=900 | [source] x=1 y=2 vx=9 radius=0.1 "

static const char *const futures[] = {
    GUN "rate=3 count=8",
    GUN "rate=3 | [event] time=3 remove=source1",
    GUN "rate=0.5 | [event] time=3 set=source1.rate=4",
    GUN "| [event] time=2.5 set=source1.start=1.25",
    GUN "rate=0.25 count=1 | [event] time=3 set=source1.count=2",
    GUN "rate=3 | [source] x=1 y=4..8 vx=5 | [pocket] left=12",
    "| vx=3 | [left] to=4 | [event] time=3 set=left.to=1",
    "| vy=3 | [floor] amplitude=0.2 frequency=1.3 | [event] time=3 set=floor.frequency=2",
    "| vx=9 | [left] temperature=50 | [right] temperature=20",
    "| vx=5 | [pocket] left=12 | [event] time=3 remove=ball1",
};

TEST_EACH(a_saved_scene_goes_on_as_the_run_would, COUNT_OF(futures))
{
    for (int tenths = 0; tenths < 35; tenths++)
        assert_goes_on(futures[_i], tenths / 10.0, 4.03);
}
END_TEST

TEST(a_busy_scene_goes_on_from_wherever_it_is_saved)
{
    for (int quarters = 0; quarters < 12; quarters++)
        assert_goes_on(busy_scene(0), quarters / 4.0, 0.6);
}
END_TEST

TEST(a_source_and_a_pocket_run_for_an_hour_in_bounded_memory)
{
    World world = world_of("gravity=9.8 | [wall] points=\"0,6 7,2 9,2\" | "
                           "[source] x=0.5..1 y=8 radius=0.3 rate=2 | [pocket] top=1");
    Player *player = player_new(&world);
    seek(player, (Moment){60, ANY_TICK});
    const size_t early = engine_bytes(&player->present.engine);
    seek(player, (Moment){3600, ANY_TICK});
    const World *late = player_world(player);
    ck_assert_uint_gt(late->ledger.pocketed, 6000);
    ck_assert_uint_eq(late->ledger.pocketed + late->count, late->last_id);
    ASSERT_NEAR(drift_of(late), 0, 1e-6);
    ck_assert_uint_le(engine_bytes(&player->present.engine), 2 * early);
    ck_assert_uint_le(history_bytes(&player->history), HISTORY_BYTES);
    ck_assert_uint_eq(player->history.command_count, 0);
    player_free(player);
}
END_TEST
