/* The passes over all resting contacts, where a pile spends its time. */
#ifndef CAROM_PHYSICS_CONTACT_SWEEP_H
#define CAROM_PHYSICS_CONTACT_SWEEP_H

#include "physics/contact/load.h"

typedef struct {
    size_t suspects;
    Extremes extremes;
} Measurement;

typedef struct {
    /* Applies the last substep's impulses again, times `scale`: a pile's weight is then borne
     * before any solving starts. */
    void (*warm_start)(BatchList *list, World *world, double scale);

    /* Stops contacts from closing, and eases overlapping ones apart. */
    void (*push_out)(BatchList *list, World *world, const Schedule *schedule);

    /* After a move: measures each contact and, if `relax`, takes back the speed that pushing out
     * gave it. Lists in `suspects` the unloaded contacts that may have had an impact. */
    Measurement (*measure)(BatchList *list, World *world, const Schedule *schedule,
                           double top_square, bool relax, Slot *suspects);
} Sweeps;

extern const Sweeps sweeps_plain, sweeps_avx2;

#endif
