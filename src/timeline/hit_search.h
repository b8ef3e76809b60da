/* Looks for the next or the previous hit or burst on a cursor of its own, a slice at a time. */
#ifndef CAROM_TIMELINE_HIT_SEARCH_H
#define CAROM_TIMELINE_HIT_SEARCH_H

#include "physics/collide/impact.h"
#include "timeline/history.h"

typedef enum { BACKWARDS = -1, FORWARDS = 1 } Direction;
typedef enum { SEARCH_GOING, SEARCH_FOUND, SEARCH_NONE } SearchResult;

typedef struct {
    Direction direction;
    BallId ball;    /* NO_BALL for any */
    uint64_t first; /* the number of the nearest hit that counts */
    Impact impact;  /* its number is 0 until one is found */
    Moment moment;  /* just after it */
    Cursor cursor;
    Moment end;      /* of the stretch that is being searched */
    size_t snapshot; /* backwards: where that stretch starts */
    Work last_work;  /* forwards: where to give up */
    bool was_still;  /* forwards: after the last slice */
} HitSearch;

HitSearch hit_search_start(const History *history, const Cursor *from, Direction direction,
                           BallId ball, uint64_t first);
SearchResult hit_search_continue(HitSearch *search, const History *history);
void hit_search_free(HitSearch *search);

static inline bool impact_involves(const Impact *impact, BallId ball)
{
    return impact->a.id == ball || impact->b.id == ball;
}

#endif
