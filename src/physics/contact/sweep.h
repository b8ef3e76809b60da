/* The passes over all resting contacts, where a pile spends its time. */
#ifndef CAROM_PHYSICS_CONTACT_SWEEP_H
#define CAROM_PHYSICS_CONTACT_SWEEP_H

#include "physics/contact/batch.h"
#include "physics/contact/schedule.h"

typedef struct {
    /* Applies the last substep's pushes again, times `scale`: a pile's weight is then borne
     * before any solving starts. */
    void (*warm_start)(BatchList *list, World *world, double scale);

    /* Stops contacts from closing, and eases overlapping ones apart. */
    void (*push_out)(BatchList *list, World *world, const Schedule *schedule);

    /* After a move: measures each contact and, if `relax`, takes back the speed that pushing out
     * gave it. Lists in `struck` the unloaded contacts that may have had an impact. */
    size_t (*measure)(BatchList *list, World *world, const Schedule *schedule, bool relax,
                      Slot *struck);
} Sweeps;

/* sweep.c is compiled once for each. They give the same bits. */
extern const Sweeps sweeps_plain;
extern const Sweeps sweeps_avx2;

/* The fastest that this processor can run. */
static inline const Sweeps *sweeps_best(void)
{
#ifdef HAVE_AVX2
    if (__builtin_cpu_supports("avx2"))
        return &sweeps_avx2;
#endif
    return &sweeps_plain;
}

#endif
