/* Edits of links, and of the balls on them. */
#include "players.h"

static void assert_at(const World *world, uint32_t index, double x, double y)
{
    ASSERT_NEAR(world->balls[index].position.x, x, 1e-7);
    ASSERT_NEAR(world->balls[index].position.y, y, 1e-7);
}

#define HANGING                                                                                    \
    "gravity=10 | x=8 y=5 radius=0.2 | x=8 y=3 radius=0.2 | [link] a=1 x=8 y=8 | [link] a=1 b=2 "  \
    "kind=rod"

TEST(a_shorter_string_lifts_what_hangs_on_it)
{
    Player *player = player_of(HANGING);
    assign(player, "link1.length=2");
    const World *world = seek(player, 1);
    assert_at(world, 0, 8, 6);
    assert_at(world, 1, 8, 4);
    ASSERT_NEAR(world->ledger.added, 20, 1e-5);
    ASSERT_NEAR(drift_of(world), 0, 1e-5);
    player_free(player);
}
END_TEST

TEST(a_moved_ball_goes_as_far_as_its_links_allow)
{
    Player *player = player_of(HANGING);
    assign(player, "ball1.y=6");
    assert_at(player_world(player), 0, 8, 6);
    assert_at(player_world(player), 1, 8, 4);
    assign(player, "ball2.y=1");
    assert_at(player_world(player), 0, 8, 5);
    assert_at(player_world(player), 1, 8, 3);
    player_free(player);
}
END_TEST

static const char *const refusals[][2] = {
    {"link2.b=5", "there is no ball 5"}, {"link2.b=1", "both ball 1"},
    {"link2.length=0", "only a spring"}, {"link2.length=0.1", "link2 would not fit"},
    {"link2.length=40", "outside the"},  {"solver=exact", "cannot follow links"},
};

TEST_EACH(an_impossible_edit_of_a_link_is_refused, COUNT_OF(refusals))
{
    Player *player = player_of(HANGING);
    Error error;
    ck_assert(!try_assign(player, refusals[_i][0], &error));
    ASSERT_HAS(error.message, refusals[_i][1]);
    assert_at(player_world(player), 1, 8, 3);
    player_free(player);
}
END_TEST

TEST_EACH(a_cut_string_lets_its_load_fall, 2)
{
    Player *player =
        player_of(format(HANGING " | [event] time=1 remove=%s", _i ? "link1" : "ball1"));
    const World *world = seek(player, 1.5);
    assert_at(world, world->count - 1, 8, 3 - 1.25);
    ASSERT_NEAR(drift_of(world), 0, 1e-6);
    player_free(player);
}
END_TEST
