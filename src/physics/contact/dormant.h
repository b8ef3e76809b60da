/* The contacts of the balls that sleep, kept so that a pile wakes as it was. */
#ifndef CAROM_PHYSICS_CONTACT_DORMANT_H
#define CAROM_PHYSICS_CONTACT_DORMANT_H

#include "physics/contact/batch.h"

/* Its impulses are over the substep that they were taken in. */
typedef struct {
    Pair pair; /* indices in the whole world; `b` may be a Fixture */
    ConstraintKind kind;
    double normal, tangent, rolling, drag;
    double side_force; /* N, on a side of the box */
} DormantContact;

typedef struct {
    DormantContact *contacts;
    size_t count, capacity;
    double side_force; /* N, of them all */
} DormantList;

void dormant_walk(DormantList *dormant, Walk *walk);

/* Keeps the contact in a slot, whose `a` has this mass, under the indices of `pair`. */
void dormant_keep(DormantList *dormant, const BatchList *list, Slot slot, Pair pair, double mass,
                  double per_substep);

/* Follows the balls to their new indices, and drops the contacts of those that have none. */
void dormant_renumber(DormantList *dormant, const uint32_t *new_indices);

/* Gives its impulses back to the contact that `pair` has in the list, if it has one. */
void dormant_restore(const DormantContact *contact, BatchList *list, Pair pair, double per_substep);

#endif
