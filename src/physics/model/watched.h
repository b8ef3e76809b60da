/* What becomes of the balls that someone has asked about. The others cost nothing. */
#ifndef CAROM_PHYSICS_MODEL_WATCHED_H
#define CAROM_PHYSICS_MODEL_WATCHED_H

#include "base/walk.h"
#include "physics/model/ball.h"

typedef struct {
    BallId id;
    BallId joint;  /* its id now: its own, or that of the ball that it has stuck to */
    uint64_t hits; /* since it was first watched; those of a joint ball count for each part */
} WatchedBall;

/* Starts as zeros. */
typedef struct {
    WatchedBall *balls; /* by id */
    uint32_t count;
    bool joined; /* some balls have stuck together */
} WatchList;

void watched_walk(WatchList *list, Walk *walk);

/* Does nothing if it is watched already. */
void watched_add(WatchList *list, BallId id);

/* NULL if it is not watched. */
WatchedBall *watched_find(const WatchList *list, BallId id);

void watched_count_hit(WatchList *list, BallId id);

/* Enters that `gone` is now part of `kept`. */
void watched_join(WatchList *list, BallId kept, BallId gone);

#endif
