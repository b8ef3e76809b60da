/* What a probe finds in its region. */
#ifndef CAROM_PHYSICS_MODEL_PROBE_H
#define CAROM_PHYSICS_MODEL_PROBE_H

#include "physics/model/world.h"

typedef struct {
    uint32_t balls;
    double temperature; /* J, their mean kinetic energy; NaN if there are none */
} ProbeReading;

/* A probe that has a colour counts only the balls of that colour. */
ProbeReading probe_read(const World *world, const Part *probe);

#endif
