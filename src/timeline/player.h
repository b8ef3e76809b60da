/* The present of a run that can be rewound, with the records that the screen draws from.
 *
 * Asking it to go somewhere only sets its task; player_work does that task a slice at a time. */
#ifndef CAROM_TIMELINE_PLAYER_H
#define CAROM_TIMELINE_PLAYER_H

#include "timeline/hit_search.h"
#include "timeline/path.h"
#include "timeline/records.h"
#include "timeline/trails.h"
#include "timeline/watch.h"

typedef enum { TASK_NONE, TASK_TRAVEL, TASK_SEARCH } Task;

typedef struct {
    Cursor present;
    History history;
    Task task;
    Moment goal;
    HitSearch search;
    Impact card; /* the collision that it has stopped at; its number is 0 if there is none */
    Impact card_ahead;
    BallId followed; /* or NO_BALL; when it sticks to another, it becomes the joint ball */
    Trails trails;
    Records records;
    Path path;
    Watch watch;
    bool playing;           /* its travel is one that a stop ends */
    const char *stopped_at; /* the condition that has; the caller clears it */
} Player;

/* Takes the world over. */
Player *player_new(World *world);
void player_free(Player *player);

/* Chooses what to show and where to stop, and plays the run so far again to measure that. */
void player_watch(Player *player, const WatchRequest *request);

const World *player_world(Player *player);

static inline double player_time(const Player *player)
{
    return engine_time(&player->present.engine);
}

static inline const Rules *player_rules(const Player *player)
{
    return engine_rules(&player->present.engine);
}

static inline Moment player_moment(const Player *player)
{
    return moment_of(&player->present.engine);
}

/* What `.` and `,` move by, in seconds. */
double player_step(const Player *player);

/* Forwards only: a time that has passed is reached already. It ends early at a stop. */
void player_play_to(Player *player, double time);

void player_seek(Player *player, Moment moment);
void player_search(Player *player, Direction direction, BallId ball);

/* Gives up the task, and stays where it is. */
void player_stop(Player *player);

/* Returns false, with the task given up, if the run fails or a search finds nothing. */
bool player_work(Player *player, Error *error);

/* Changes nothing on failure. A change of restitution, friction or sticking while stopped at a
 * collision plays that collision again. */
bool player_command(Player *player, const Command *command, Error *error);

/* Drops the commands from `first` on. If it has passed them, it goes back to just before them. */
void player_take_back(Player *player, size_t first);

/* Records again the commands that were last taken back, and goes to just after them. */
void player_make_again(Player *player, const Command *commands, size_t count);

#endif
