/* A Verlet list, which keeps the contacts true as the balls move. It holds every pair within a
 * skin of touching, so it lasts until two balls may have come that much nearer. */
#ifndef CAROM_PHYSICS_CONTACT_VERLET_H
#define CAROM_PHYSICS_CONTACT_VERLET_H

#include "physics/contact/batch.h"
#include "physics/contact/schedule.h"

typedef struct {
    BatchList list;
    Vec2 *anchors;       /* where each ball was when the list was made */
    uint32_t *listed_as; /* each ball's index in the list, which changes as balls come and go */
    uint32_t balls;
    double skin;              /* m */
    double insets[SIDE_NONE]; /* m, of the sides then */
    unsigned age;             /* substeps since then */
    Grid grid;
    unsigned grid_uses_left;
    /* Scratch. */
    BatchList spare;
    PairList pairs;
} VerletList;

void verlet_walk(VerletList *verlet, Walk *walk);

/* Follows a change of the balls. Each that it knew has moved to its place in
 * `new_indices`; any others are new. The list must then be made again. */
void verlet_renumber(VerletList *verlet, const uint32_t *new_indices, uint32_t count);

/* Makes the list again if it must or if a shorter one would do. `neared` is as a move gives
 * it, or infinity to insist. Fails if balls are heaped too thickly to list. */
bool verlet_update(VerletList *verlet, const World *world, const Schedule *schedule, double neared,
                   double top_speed, Work *work);

#endif
