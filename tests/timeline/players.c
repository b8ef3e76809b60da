#include "players.h"

#include "timeline/assign.h"

Player *player_of(const char *description)
{
    World world = world_of(description);
    return player_new(&world);
}

bool finish(Player *player)
{
    Error error;
    bool good = true;
    while (player->task != TASK_NONE)
        good &= player_work(player, &error);
    return good;
}

const World *seek(Player *player, double time)
{
    player_seek(player, (Moment){time, ANY_TICK});
    ck_assert(finish(player));
    return player_world(player);
}

bool try_assign(Player *player, const char *text, Error *error)
{
    TextPool *pool = NULL;
    Override override;
    Command command;
    return override_parse(text, NO_BALL, &pool, &override, error) &&
           assign_command(&override, player_world(player), &(Random){0}, &command, error) &&
           player_command(player, &command, error);
}

void assign(Player *player, const char *text)
{
    Error error;
    ck_assert_msg(try_assign(player, text, &error), "%s", error.message);
}
