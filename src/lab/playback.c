#include "lab/playback.h"

#include "base/scalar.h"

/* s of real time. After a longer stall, such as Ctrl-Z, the rest is not caught up. */
static const double LONGEST_CATCH_UP = 0.05;

static const double MEASURING_TIME = 0.5; /* s */
static const double KEEPING_UP = 0.9;     /* of the speed asked for */

void playback_rejoin(Playback *playback)
{
    *playback = (Playback){.paused = playback->paused, .speed = playback->speed};
}

void playback_idle(Playback *playback, double seconds)
{
    if (playback->joined && seconds > LONGEST_CATCH_UP)
        playback->idle = seconds;
}

void playback_wake(Playback *playback)
{
    if (playback->idle > 0 || playback->lag > LONGEST_CATCH_UP)
        playback_rejoin(playback);
}

static void measure_speed(Playback *playback, double time, double timescale, double now, bool late)
{
    playback->advances++;
    playback->late_advances += late;
    if (now - playback->real_start < MEASURING_TIME)
        return;
    const double speed =
        (time - playback->simulated_start) / timescale / (now - playback->real_start);
    /* One stall is not overload. */
    const bool overloaded =
        speed < KEEPING_UP * playback->speed && 2 * playback->late_advances > playback->advances;
    playback->achieved = overloaded ? greater(speed, 1e-9) : 0;
    playback->real_start = now;
    playback->simulated_start = time;
    playback->advances = playback->late_advances = 0;
}

double playback_advance(Playback *playback, double time, double timescale, double now)
{
    if (!playback->joined) {
        playback->joined = true;
        playback->last = playback->real_start = now;
        playback->goal = playback->simulated_start = time;
    }
    const double rate = playback->speed * timescale;
    const double elapsed = now - playback->last;
    const double wanted = playback->goal + elapsed * rate;
    /* It may take several advances to make up for idling. */
    const double longest = greater(playback->idle + LONGEST_CATCH_UP, playback->lag);
    playback->goal = lesser(wanted, time + longest * rate);
    playback->lag = lesser((wanted - time) / rate, longest);
    playback->last = now;
    playback->idle = 0;
    measure_speed(playback, time, timescale, now, playback->goal < wanted);
    return lesser(elapsed, longest);
}
