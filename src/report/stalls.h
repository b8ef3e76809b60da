/* Notes which sides have had to wait in a run, and says so. */
#ifndef CAROM_REPORT_STALLS_H
#define CAROM_REPORT_STALLS_H

#include "physics/engine.h"

typedef struct {
    unsigned sides; /* a bit for each Side */
    bool possible;
    /* At the last look. */
    double since[SIDE_NONE];
    uint32_t events;
} Stalls;

/* Takes the world at time 0. */
Stalls stalls_new(const World *world);

/* Call after each stretch of the run. */
void stalls_look(Stalls *stalls, Engine *engine);

/* A sentence in which these sides do `verb`; empty if there are none. */
Error stalls_describe(unsigned sides, const char *verb);

#endif
