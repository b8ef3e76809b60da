/* Ties simulated time to real time. */
#ifndef CAROM_LAB_PLAYBACK_H
#define CAROM_LAB_PLAYBACK_H

#include <stdbool.h>

#define FASTEST_PLAYBACK 64.0

typedef struct {
    bool paused;
    double speed;
    double goal;     /* s, simulated: where the world should be */
    double achieved; /* the speed that is really being made, or 0 while it keeps up */
    bool joined;     /* false until the first advance after a pause */
    double last;     /* s, real */
    double idle;     /* s of real time after that, in which no advance is wanted */
    double lag;      /* s of real time, by which the goal was then ahead of the world */
    /* Since the speed was last measured. */
    double real_start, simulated_start;
    unsigned advances, late_advances;
} Playback;

/* The next advance starts from wherever the world then is. */
void playback_rejoin(Playback *playback);

/* No advance is wanted for so long after the last. The next one makes up the time. */
void playback_idle(Playback *playback, double seconds);

/* Gives up any such time, as what is set moving now would jump by it. */
void playback_wake(Playback *playback);

/* The real time before which no advance is wanted; 0 if one always is. */
static inline double playback_idle_until(const Playback *playback)
{
    return playback->idle > 0 ? playback->last + playback->idle : 0;
}

/* Moves the goal on from the world's `time`. Returns the real time that it has counted. */
double playback_advance(Playback *playback, double time, double timescale, double now);

#endif
