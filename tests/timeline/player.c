#include "timeline/player.h"
#include "worlds.h"

static Player *player_of(const char *description)
{
    World world = world_of(description);
    return player_new(&world);
}

/* Returns the message if the task fails, else "". */
static char *finish(Player *player)
{
    Error error = {0};
    while (player->task != TASK_NONE)
        player_work(player, &error);
    return format("%s", error.message);
}

static void seek(Player *player, Moment moment)
{
    player_seek(player, moment);
    ck_assert_str_eq(finish(player), "");
}

static char *search(Player *player, Direction direction, BallId ball)
{
    player_search(player, direction, ball);
    return finish(player);
}

static Command random_command(const World *world, Random *random)
{
    const uint32_t index = (uint32_t)random_below(random, world->count);
    Command put = command_for_ball(world, index);
    Command rules = {.kind = COMMAND_RULES, .rules = world->rules};
    const double fraction = random_between(random, 0, 1);
    switch (random_below(random, 9)) {
    case 0:
        rules.rules.restitution = fraction;
        return rules;
    case 1:
        rules.rules.gravity = fraction < 0.3 ? 0 : 20 * fraction;
        return rules;
    case 2:
        rules.rules.solver = fraction < 0.7   ? SOLVER_AUTO
                             : fraction < 0.9 ? SOLVER_CONTACT
                                              : SOLVER_MIRROR;
        return rules;
    case 3:
        put.record.ball.velocity = vec2_scale(random_direction(random), 9);
        return put;
    case 4:
        put.record.tag.id = world->last_id + 1;
        put.record.ball.position = (Vec2){1 + 14 * fraction, 7};
        return put;
    case 5:
        return (Command){.kind = COMMAND_REMOVE, .removed = put.record.tag.id};
    case 6:
        return (Command){.kind = COMMAND_MOUSE_JOINT,
                         .mouse_joint = {put.record.tag.id, {16 * fraction, 1}, 0.1}};
    default:
        return (Command){.kind = COMMAND_THROW, .velocity = {fraction, 3}};
    }
}

TEST_EACH(random_commands_and_rewinds_match_the_straight_run, 5)
{
    enum { COMMANDS = 40 };
    const char *description =
        format("gravity=9.8 restitution=0.6 seed=%d | count=30 radius=0.3..0.5 temperature=5", _i);
    Engine straight = engine_of(description);
    Player *player = player_of(description);
    Random random = {(uint64_t)_i};
    Moment moments[COMMANDS];
    uint64_t prints[COMMANDS];
    double time = 0.01;
    for (int i = 0; i < COMMANDS; i++) {
        time += random_below(&random, 4) ? random_between(&random, 0, 0.4) : 0;
        prints[i] = fingerprint(run_to(&straight, time));
        moments[i] = moment_of(&straight);
        time = moments[i].time; /* a stepping solver stops a little late */
        const size_t earlier = random_below(&random, (size_t)i + 1);
        seek(player, moments[earlier]);
        ck_assert_uint_eq(fingerprint(player_world(player)), prints[earlier]);
        if (i % 5 == 0)
            search(player, BACKWARDS, NO_BALL);
        seek(player, (Moment){time, ANY_TICK});
        ck_assert_uint_eq(fingerprint(player_world(player)), prints[i]);

        const Command command = random_command(&straight.world, &random);
        Error error;
        if (player_command(player, &command, &error))
            command_apply(&command, &straight);
    }
    engine_free(&straight);
    player_free(player);
}
END_TEST

TEST_EACH(events_that_wait_are_replayed_alike_whatever_is_watched, 6)
{
    enum { COMMANDS = 25 };
    static const char *const stops[] = {"ball2.vy>0"};
    const char *description =
        format("gravity=9.8 restitution=0.6 seed=%d | count=12 radius=0.3..0.5 temperature=9 | "
               "[event] when=wall_hits>=4 set=restitution=0.2 | [event] when=floor.force>5 "
               "set=gravity=4 | "
               "[event] when=ball3.y<1 set=ball3.vy=6 | [event] when=time>=1.5 set=friction=0.3",
               _i);
    Player *plain = player_of(description);
    Player *player = player_of(description);
    player_watch(player, &(WatchRequest){"ball1.y.max,floor.fy.mean,pressure", stops, 1});
    Random random = {(uint64_t)_i};
    Moment moments[COMMANDS];
    uint64_t prints[COMMANDS];
    double time = 0;
    for (int i = 0; i < COMMANDS; i++) {
        time += random_below(&random, 4) ? 0.125 * (double)random_below(&random, 4) : 0;
        seek(plain, (Moment){time, ANY_TICK});
        prints[i] = fingerprint(player_world(plain));
        moments[i] = player_moment(plain);
        const size_t earlier = random_below(&random, (size_t)i + 1);
        seek(player, moments[earlier]);
        ck_assert_uint_eq(fingerprint(player_world(player)), prints[earlier]);
        seek(player, (Moment){time, ANY_TICK});
        ck_assert_uint_eq(fingerprint(player_world(player)), prints[i]);
        const Command command = random_command(player_world(plain), &random);
        Error error;
        ck_assert(player_command(plain, &command, &error) ==
                  player_command(player, &command, &error));
    }
    ck_assert_uint_lt(player_world(player)->apparatus.lists[THING_EVENT].count, 3);
    player_free(plain);
    player_free(player);
}
END_TEST

TEST_EACH(recolouring_and_renaming_change_no_bit, 2)
{
    const char *description = _i ? "gravity=9.8 restitution=0.4 | count=40 radius=0.4 speed=3"
                                 : "| count=100 radius=0.3 temperature=90";
    Engine straight = engine_of(description);
    Player *player = player_of(description);
    for (int second = 1; second <= 8; second++) {
        seek(player, (Moment){second - 0.37, ANY_TICK});
        const World *world = player_world(player);
        Command put = command_for_ball(world, (uint32_t)second);
        put.record.tag = (Tag){world->tags[second].id, 0x123456, "new"};
        Error error;
        ck_assert(player_command(player, &put, &error));
    }
    seek(player, (Moment){30, ANY_TICK});
    ck_assert_uint_eq(fingerprint(player_world(player)), fingerprint(run_to(&straight, 30)));
    ck_assert_str_eq(player_world(player)->tags[3].name, "new");
    engine_free(&straight);
    player_free(player);
}
END_TEST

TEST(a_trail_stays_with_its_ball_when_another_goes)
{
    Player *player = player_of("| x=2 y=2 vx=1 | x=2 y=6 vx=1");
    seek(player, (Moment){1, ANY_TICK});
    Error error;
    ck_assert(player_command(player, &(Command){.kind = COMMAND_REMOVE, .removed = 1}, &error));
    seek(player, (Moment){1.5, ANY_TICK});
    const Trail *trail = trails_find(&player->trails, 2);
    ck_assert(trail->length > 80 && !trails_find(&player->trails, 1));
    ASSERT_NEAR(trails_point(&player->trails, trail, 80).y, 6, 0);
    player_free(player);
}
END_TEST

TEST_EACH(next_and_previous_visit_every_collision_in_turn, 2)
{
    Player *player =
        player_of(format("solver=%s | x=2 vx=2 | x=4 | x=5 | x=6", _i ? "contact" : "auto"));
    ASSERT_HAS(search(player, BACKWARDS, NO_BALL), "no earlier collision");
    for (unsigned hit = 1; hit <= 3; hit++) {
        ck_assert_str_eq(search(player, FORWARDS, NO_BALL), "");
        ck_assert(player->card.number == hit && player->card.a.id == hit &&
                  player->card.b.id == hit + 1);
        ASSERT_NEAR(player->card.time, 0.5, 1e-12);
        ASSERT_NEAR(player_world(player)->time, 0.5, _i ? 1.01 / 480 : 1e-12);
    }
    search(player, FORWARDS, NO_BALL);
    ck_assert_int_eq(player->card.wall, SIDE_RIGHT);
    search(player, BACKWARDS, 2);
    ck_assert_uint_eq(player->card.number, 2);
    search(player, BACKWARDS, NO_BALL);
    ck_assert_uint_eq(player->card.number, 1);
    player_free(player);
}
END_TEST

TEST(a_search_that_finds_nothing_moves_nothing)
{
    Player *player = player_of("boundary=open | x=1 vx=-1 | x=3 vx=1");
    seek(player, (Moment){1, ANY_TICK});
    ASSERT_HAS(search(player, FORWARDS, 2), "no collision of ball 2 in the next");
    ASSERT_NEAR(player_world(player)->time, 1, 0);
    player_free(player);
}
END_TEST

TEST(a_search_backwards_crosses_snapshots)
{
    Player *player = player_of("boundary=open gravity=0 | x=-500 y=0 vx=-1 | x=-502 y=0 | "
                               "count=3000 radius=0.02 temperature=1");
    seek(player, (Moment){40, ANY_TICK});
    ck_assert_uint_gt(player->history.snapshot_count, 2);
    ck_assert_str_eq(search(player, BACKWARDS, 1), "");
    ASSERT_NEAR(player_world(player)->time, 1, 1e-9);
    player_free(player);
}
END_TEST

TEST_EACH(changing_restitution_at_a_collision_plays_it_again, 2)
{
    Player *player = player_of(format("solver=%s | x=2 vx=2 | x=4.01", _i ? "contact" : "auto"));
    search(player, FORWARDS, NO_BALL);
    Command command = {.kind = COMMAND_RULES, .rules = player_world(player)->rules};
    command.rules.restitution = 0.5;
    Error error;
    ck_assert(player_command(player, &command, &error));
    finish(player);
    ck_assert(player->card.number == 1 && player->card.restitution == 0.5);
    ASSERT_NEAR(player_world(player)->balls[1].velocity.x, 1.5, 1e-12);
    player_free(player);
}
END_TEST

TEST(a_command_after_a_rewind_drops_the_future_and_its_mouse_joint)
{
    Player *player = player_of("| x=2");
    Error error;
    ck_assert(player_command(
        player, &(Command){.kind = COMMAND_MOUSE_JOINT, .mouse_joint = {1, {9, 5}, 0.03}}, &error));
    seek(player, (Moment){2, ANY_TICK});
    ck_assert(
        player_command(player, &(Command){.kind = COMMAND_THROW, .velocity = {5, 0}}, &error));
    seek(player, (Moment){1, ANY_TICK});
    ck_assert(player_command(
        player, &(Command){.kind = COMMAND_RULES, .rules = player_world(player)->rules}, &error));
    seek(player, (Moment){3, ANY_TICK});
    ASSERT_NEAR(player_world(player)->balls[0].position.x, 9, 1e-6);
    ck_assert(player_world(player)->mouse_joint.ball == NO_BALL);
    ASSERT_NEAR(drift_of(player_world(player)), 0, 1e-9);
    player_free(player);
}
END_TEST

TEST(the_past_stays_within_its_budget_and_is_thickest_nearby)
{
    Engine engine = engine_of("| count=10000 packing=0.1");
    Cursor cursor = {engine, 0};
    History history = history_start(&cursor);
    /* Only the odometer moves: it is what snapshots are spaced by. */
    for (int i = 0; i < 300; i++) {
        cursor.engine.odometer.ticks++;
        cursor.engine.odometer.work += 3000000;
        history_remember(&history, &cursor);
        ck_assert_uint_le(history_bytes(&history), HISTORY_BYTES);
    }
    const Cursor *newest = &history.snapshots[history.snapshot_count - 1];
    ck_assert(history.snapshots[0].engine.odometer.ticks == 0 &&
              newest->engine.odometer.ticks == 300);
    ck_assert_uint_ge(newest[-2].engine.odometer.ticks, 296);
    history_free(&history);
    engine_free(&cursor.engine);
}
END_TEST

TEST(a_path_reaches_back_to_the_start_in_bounded_memory)
{
    Player *player = player_of("| x=2 vx=1");
    seek(player, (Moment){700, ANY_TICK});
    path_start(&player->path, &player->history, 1);
    while (player->path.behind)
        path_catch_up(&player->path, &player->history, 700);
    seek(player, (Moment){710, ANY_TICK});
    const Log *log = &player->path.log;
    ck_assert(log->entries[0].position.x == 2 && log->count <= log->capacity);
    ASSERT_NEAR(log->entries[30].position.x, 2 + log->entries[30].time, 1e-12);
    ASSERT_NEAR(log->entries[log->count - 1].time, 710, 0.05);
    ck_assert(player->records.totals.entries[0].time == 0 &&
              player->records.totals.count <= player->records.totals.capacity);
    player_free(player);
}
END_TEST

TEST(a_huge_timescale_does_not_replay_a_command_early)
{
    Player *player = player_of("timescale=1e30 | vx=1");
    seek(player, (Moment){2, ANY_TICK});
    Command command = {.kind = COMMAND_RULES, .rules = *player_rules(player)};
    command.rules.restitution = 0.25;
    Error error;
    ck_assert(player_command(player, &command, &error));
    seek(player, (Moment){1, ANY_TICK});
    ck_assert(player_time(player) == 1 && player_rules(player)->restitution == 1);
    seek(player, (Moment){2, ANY_TICK});
    ck_assert(player_rules(player)->restitution == 0.25);
    player_free(player);
}
END_TEST
