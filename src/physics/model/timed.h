/* The parts that act at set times. The engine stops at those, and leaves the rest to its caller. */
#ifndef CAROM_PHYSICS_MODEL_TIMED_H
#define CAROM_PHYSICS_MODEL_TIMED_H

#include "physics/model/thing.h"

typedef struct {
    double next; /* s, its next turn; infinite when it has finished */
} Source;

typedef struct {
    double time; /* s */
} WorldEvent;

#endif
