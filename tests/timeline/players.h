/* A player from a short description, moved and edited as a user would. */
#ifndef CAROM_TESTS_PLAYERS_H
#define CAROM_TESTS_PLAYERS_H

#include "timeline/player.h"
#include "worlds.h"

Player *player_of(const char *description);

/* Does the whole of its task, and returns whether that went well. */
bool finish(Player *player);

const World *seek(Player *player, double time);

/* These take KEY=VALUE. */
bool try_assign(Player *player, const char *text, Error *error);
void assign(Player *player, const char *text);

#endif
