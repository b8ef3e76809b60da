/* Real time, for pacing and progress. Nothing that is simulated depends on it. */
#ifndef CAROM_BASE_CLOCK_H
#define CAROM_BASE_CLOCK_H

#include <time.h>

/* In seconds, from an arbitrary start. */
static inline double clock_now(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

#endif
