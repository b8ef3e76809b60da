/* Watches how hard the contacts are pressed, and how deep they have sunk. */
#ifndef CAROM_PHYSICS_CONTACT_LOAD_H
#define CAROM_PHYSICS_CONTACT_LOAD_H

#include "physics/contact/batch.h"
#include "physics/contact/schedule.h"

/* What a sweep saw, which tells whether a closer look is needed. */
typedef struct {
    double least_gap;   /* m, or 0 if none is negative */
    double top_impulse; /* m/s */
} Extremes;

/* Over the smaller radius; 0 if it is slight. The deepest ever is kept in the ledger. */
double load_overlap(const BatchList *list, World *world, const Schedule *schedule,
                    Extremes extremes);

/* After each substep: makes the firmness follow the load. */
void load_follow(const BatchList *list, World *world, Schedule *schedule, Extremes extremes);

/* A last resort, for a ball that is being crushed against a side. */
void load_keep_in_box(const BatchList *list, World *world);

#endif
