/* Takes islands that have come to rest out of the stepping solver, until something nears them.
 *
 * While any ball sleeps, the solver works on a world that has only the others: sleep_swap exchanges
 * its balls for those of the whole. Each function says which it takes. */
#ifndef CAROM_PHYSICS_CONTACT_SLEEP_H
#define CAROM_PHYSICS_CONTACT_SLEEP_H

#include "physics/contact/dormant.h"
#include "physics/contact/schedule.h"

/* What is kept of each ball of the whole world. */
typedef struct {
    uint32_t place;  /* its index in the solver, or NO_INDEX */
    uint32_t island; /* a number that it shares with all that sleep with it; 0 if it is awake */
    Vec2 mark;       /* m, where it was at the last look */
    double last_stir;
    double firmness; /* that it fell asleep at */
} Sleeper;

/* What is kept of each ball that is awake while others sleep. */
typedef struct {
    uint32_t index;   /* in the whole world */
    Vec2 anchor;      /* m, where it was when it had... */
    double clearance; /* m, ...at least this gap to every sleeper */
} Waker;

/* Starts as zeros. */
typedef struct {
    Sleeper *balls;
    uint32_t count, asleep;
    uint32_t last_island;
    double last_look; /* s */
    DormantList dormant;
    /* These are there only while some sleep. */
    World other; /* just its balls: those of the world that is swapped out */
    Waker *wakers;
    Grid grid; /* of the sleepers */
} Sleep;

void sleep_walk(Sleep *sleep, Walk *walk);

/* Does nothing while none sleeps. */
void sleep_swap(Sleep *sleep, World *world);

/* Brings the whole world's balls up to date, vacancies too. */
void sleep_read(const Sleep *sleep, World *whole);

/* Marks every island to wake at the next regrouping. */
void sleep_wake_all(Sleep *sleep);

/* On the solver's world, after a substep. Marks the islands that a ball may touch in the next one,
 * and now and then those that are still. Returns whether the balls must be regrouped. */
bool sleep_review(Sleep *sleep, World *world, const BatchList *list, const Schedule *schedule,
                  double top_speed, double per_substep);

/* On the whole world, which must be up to date. Closes its vacancies, takes in new balls, and acts
 * on the marks. Returns the solver's new index for each of the `listed` that it had, in a block for
 * the caller to free. */
uint32_t *sleep_regroup(Sleep *sleep, World *whole, uint32_t listed, Firmness *firmness);

/* Gives the balls that have woken their impulses, in a list that has just been made. */
void sleep_restore(Sleep *sleep, BatchList *list, double per_substep);

#endif
