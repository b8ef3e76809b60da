/* How deep the contacts have sunk. */
#ifndef CAROM_PHYSICS_CONTACT_OVERLAP_H
#define CAROM_PHYSICS_CONTACT_OVERLAP_H

#include "physics/contact/batch.h"
#include "physics/contact/schedule.h"

/* Over the smaller radius; 0 if all are slight. */
double overlap_deepest(const BatchList *list, const World *world, const Schedule *schedule);

/* A last resort, for a ball that is being crushed against a side. */
void overlap_keep_in_box(const BatchList *list, World *world);

#endif
