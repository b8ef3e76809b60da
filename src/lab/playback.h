/* Ties simulated time to real time. */
#ifndef CAROM_LAB_PLAYBACK_H
#define CAROM_LAB_PLAYBACK_H

#include <stdbool.h>

#define FASTEST_PLAYBACK 64.0

/* s of real time. After a longer stall, such as Ctrl-Z, the rest is not caught up. */
#define LONGEST_CATCH_UP 0.05

typedef struct {
    bool paused;
    double speed;
    double goal;     /* s, simulated: where the world should be */
    double achieved; /* the speed that is really being made, or 0 while it keeps up */
    bool joined;     /* false until the first advance after a pause */
    double last;     /* s, real */
    /* Since the speed was last measured. */
    double real_start, simulated_start;
    unsigned advances, late_advances;
} Playback;

/* The next advance starts from wherever the world then is. */
void playback_rejoin(Playback *playback);

/* Moves the goal on from the world's `time`. Returns the real time that it has counted. */
double playback_advance(Playback *playback, double time, double timescale, double now);

#endif
