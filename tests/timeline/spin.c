/* Edits of friction and spin, and their replay. */
#include "players.h"

static const char *const solvers[] = {"auto", "contact"};

static const char *const edits[] = {
    "friction=0.4",       "ball2.spin=9",          "ball3.inertia=ring", "ball4.friction=0.8",
    "floor.friction=1",   "peg1.friction=2",       "source1.spin=-5..5", "source1.friction=0.1..1",
    "spin_restitution=1", "rolling_friction=0.05",
};

/* Each edit in turn is the first, which brings spin to a world that had none. */
TEST_EACH(edits_replay_to_the_bit_and_keep_the_ledger, 2 * COUNT_OF(edits))
{
    Player *player =
        player_of(format("gravity=9.8 restitution=0.7 solver=%s | count=12 temperature=9 | "
                         "[peg] y=2 radius=1 | [source] x=1 y=8 vx=3 rate=3",
                         solvers[_i % 2]));
    for (size_t i = 0; i < COUNT_OF(edits); i++) {
        seek(player, 0.4 * (double)(i + 1));
        assign(player, edits[(i + (size_t)_i / 2) % COUNT_OF(edits)]);
    }
    World straight = world_copy(seek(player, 5));
    const Totals totals = totals_of(&straight);
    ck_assert(totals.rotational > 0);
    ASSERT_NEAR(totals_drift(&straight, &totals), 0, 0.01 * straight.ledger.start);
    ck_assert_ptr_null(seek(player, 0.1)->spins);
    const World *replayed = seek(player, 5);
    ck_assert_uint_eq(replayed->count, straight.count);
    ck_assert_mem_eq(replayed->balls, straight.balls, straight.count * sizeof(Ball));
    ck_assert_mem_eq(replayed->spins, straight.spins, straight.count * sizeof(Spin));
    world_free(&straight);
    player_free(player);
}
END_TEST

TEST_EACH(an_edit_of_spin_takes_effect_and_keeps_the_angle, COUNT_OF(solvers))
{
    Player *player = player_of(format("solver=%s | spin=1", solvers[_i]));
    Command early = command_for_ball(player_world(player), 0);
    early.record.spin.rate = -0.5;
    const double edited = seek(player, 1)->time;
    Error error;
    ck_assert(player_command(player, &early, &error));
    const World *world = seek(player, 2);
    ASSERT_NEAR(world->spins[0].angle, edited - 0.5 * (world->time - edited), 1e-9);
    assign(player, "ball1.inertia=ring");
    world = seek(player, 3);
    ASSERT_NEAR(world->spins[0].inertia, 1, 0);
    ASSERT_NEAR(world->ledger.added, 0.25 * (0.25 - 0.5) / 2, 1e-12);
    player_free(player);
}
END_TEST

TEST_EACH(deceleration_may_begin_in_flight, COUNT_OF(solvers))
{
    Player *player = player_of(format("solver=%s | x=1 vx=2", solvers[_i]));
    const double from = seek(player, 1)->balls[0].position.x;
    assign(player, "deceleration=1");
    ASSERT_NEAR(seek(player, 5)->balls[0].position.x, from + 2, _i ? 0.01 : 1e-12);
    player_free(player);
}
END_TEST

static const char *const roughenings[] = {"friction=1", "ball1.friction=1", "right.friction=1"};

TEST_EACH(new_friction_replays_the_hit_on_the_card, COUNT_OF(roughenings))
{
    Player *player = player_of("friction=0.01 | x=15 vx=2 spin=6");
    player_search(player, FORWARDS, NO_BALL);
    ck_assert(finish(player));
    assign(player, roughenings[_i]);
    ck_assert(finish(player));
    ck_assert_uint_eq(player->card.number, 1);
    ASSERT_NEAR(player->card.a.spin_before, 6, 0);
    ASSERT_NEAR(player->card.a.spin_after, 2, 1e-12);
    player_free(player);
}
END_TEST

TEST_EACH(a_ball_that_spins_in_place_is_still_unless_it_can_grip, 2)
{
    Player *player = player_of(format("gravity=9.8 friction=%g | y=0.5 spin=9", 0.01 * _i));
    player_search(player, FORWARDS, NO_BALL);
    Error error;
    int slices = 0;
    for (; player->task != TASK_NONE; slices++)
        player_work(player, &error);
    ck_assert_uint_eq(player->card.number, (unsigned)_i);
    ck_assert(_i == 1 || slices <= 2);
    player_free(player);
}
END_TEST
