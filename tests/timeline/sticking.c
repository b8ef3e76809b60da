/* Bursts and sticking, in searches and in replay. */
#include "players.h"

static const char *const solvers[] = {"auto", "contact"};

static const Impact *search(Player *player, Direction direction)
{
    player_search(player, direction, NO_BALL);
    ck_assert(finish(player));
    return &player->card;
}

TEST_EACH(a_burst_adds_its_energy_at_any_relative_speed, 6)
{
    const double speed = 3 * (_i % 3 - 1);
    Player *player =
        player_of(format("solver=%s boundary=open | x=0 vx=%g vy=1 | x=5 vy=1 mass=3 | "
                         "[event] time=0.5 burst=\"2 1\" energy=7",
                         solvers[_i / 3], speed));
    const World *world = seek(player, 1);
    ASSERT_NEAR(totals_of(world).kinetic, speed * speed / 2 + 2 + 7, 1e-12);
    ASSERT_NEAR(totals_of(world).momentum.x, speed, 1e-12);
    ASSERT_NEAR(world->ledger.added, 7, 0);
    ck_assert(world->balls[1].velocity.x > world->balls[0].velocity.x);
    ck_assert_uint_eq(ledger_hits(&world->ledger), 0);
    player_free(player);
}
END_TEST

TEST_EACH(a_search_finds_bursts_among_hits, COUNT_OF(solvers))
{
    Player *player = player_of(
        format("solver=%s | x=1 vx=-1 | x=8 | x=9 | [event] time=1 burst=\"2 3\" energy=1 | "
               "[event] time=1 burst=\"2 3\" energy=2",
               solvers[_i]));
    static const double energies[] = {0, 1, 2, 0};
    static const unsigned ordinals[] = {1, 1, 2, 2};
    for (int step = 0; step < 7; step++) {
        const Impact *card = search(player, step < 4 ? FORWARDS : BACKWARDS);
        const int place = 3 - abs(step - 3);
        ASSERT_NEAR(card->burst, energies[place], 0);
        ck_assert_uint_eq(impact_ordinal(card), ordinals[place]);
        ck_assert_uint_eq(ledger_impacts(&player_world(player)->ledger), card->number);
    }
    player_free(player);
}
END_TEST

TEST_EACH(a_change_of_sticking_replays_the_hit_on_the_card, COUNT_OF(solvers))
{
    Player *player = player_of(format("solver=%s | x=2 vx=2 | x=5.01 y=4.8", solvers[_i]));
    const double time = search(player, FORWARDS)->time;
    for (unsigned turn = 1; turn <= 4; turn++) {
        assign(player, turn % 2 ? "stick=yes" : "stick=no");
        ck_assert(finish(player));
        ck_assert(player->card.number == 1 && player->card.stuck == turn % 2);
        ASSERT_NEAR(player->card.time, time, 1e-6);
        ck_assert_uint_eq(player_world(player)->count, 2 - turn % 2);
    }
    player_free(player);
}
END_TEST

static const char *const busy[] = {
    "stick=yes | count=45 radius=0.3 speed=2 | [event] time=0.01 burst=\"1 2\" energy=9",
    "stick=yes solver=contact | count=30 radius=0.3 speed=2 | [event] time=0 burst=\"1 2\" "
    "energy=9",
    "stick=yes gravity=3 | count=12 radius=0.3 speed=2 | [link] a=7 x=8 y=9 | [link] a=9 b=3 "
    "kind=rod | "
    "[link] a=4 b=5 kind=spring | [event] time=0.1 burst=\"4 5\" energy=9 | [event] time=4 "
    "remove=link2",
};

TEST_EACH(rewind_is_exact_through_sticking_bursts_and_links, COUNT_OF(busy))
{
    Player *player = player_of(busy[_i]);
    const uint32_t count = player_world(player)->count;
    path_start(&player->path, &player->history, 9);
    uint64_t prints[6];
    for (int second = 0; second < 6; second++)
        prints[second] = fingerprint(seek(player, second + 1));
    ck_assert_uint_lt(player_world(player)->count, count - 3);
    for (int second = 6; second-- > 0;)
        ck_assert_uint_eq(fingerprint(seek(player, second + 1)), prints[second]);
    ck_assert_uint_eq(fingerprint(seek(player, 6)), prints[5]);
    player_free(player);
}
END_TEST

TEST(a_search_waits_for_a_soft_spring)
{
    Player *player = player_of("| x=8 | [link] a=1 x=-9 y=4.5 kind=spring length=0 stiffness=1e-5");
    ASSERT_NEAR(search(player, FORWARDS)->time, acos(9.5 / 17) / sqrt(1e-5), 1e-3);
    player_free(player);
}
END_TEST
