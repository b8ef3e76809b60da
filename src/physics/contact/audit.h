/* Looks over the contacts at the end of a substep. */
#ifndef CAROM_PHYSICS_CONTACT_AUDIT_H
#define CAROM_PHYSICS_CONTACT_AUDIT_H

#include "physics/contact/batch.h"
#include "physics/contact/schedule.h"

/* Enters in the ledger those that pressure is made of. */
void audit_enter_impulses(const BatchList *list, World *world);

/* A last resort, for a ball that is being crushed against a wall. */
void audit_keep_in_box(const BatchList *list, World *world);

/* Over the smaller radius; 0 if all are slight. */
double audit_deepest_overlap(const BatchList *list, const World *world, const Schedule *schedule);

bool audit_anything_rests(const BatchList *list, const Schedule *schedule);

#endif
