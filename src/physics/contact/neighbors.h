/* Keeps the list of contacts true as the balls move. It holds every pair within a skin of
 * touching, so it lasts until two balls may have come that much nearer. */
#ifndef CAROM_PHYSICS_CONTACT_NEIGHBORS_H
#define CAROM_PHYSICS_CONTACT_NEIGHBORS_H

#include "physics/contact/batch.h"
#include "physics/contact/schedule.h"

typedef struct {
    BatchList list;
    Vec2 *anchors; /* where each ball was when the list was made */
    double skin;   /* m */
    unsigned age;  /* substeps since then */
    Grid grid;
    unsigned grid_uses_left;
    /* Scratch, which a copy does without. */
    BatchList spare;
    PairList pairs;
} Neighbors;

Neighbors neighbors_copy(const Neighbors *neighbors);
void neighbors_free(Neighbors *neighbors);
size_t neighbors_bytes(const Neighbors *neighbors);

/* Makes the list again if it must or if a shorter one would do. `neared` is as motion_move gives
 * it, or infinity to insist. Fails if balls are heaped too thickly to list. */
bool neighbors_update(Neighbors *neighbors, const World *world, const Schedule *schedule,
                      double neared, double top_speed, Work *work);

#endif
