/* Keeps the contacts with obstacles and moving sides true. The sweeps see each as a plane, which
 * is placed afresh here in every substep. */
#ifndef CAROM_PHYSICS_CONTACT_SURFACES_H
#define CAROM_PHYSICS_CONTACT_SURFACES_H

#include "physics/contact/batch.h"

/* Before the balls move: sets the approach that will close no gap in this substep, aimed at where
 * a side or a curve will be at its end, as RATTLE does. Returns the work, in joules, that curves
 * will seem to do only because velocities lag positions by half a substep. */
double surfaces_aim(BatchList *list, const World *world, double substep);

/* After they have moved. A ball that is being pressed through an obstacle is put back. */
void surfaces_place(BatchList *list, World *world);

/* Measures one contact with a piece again. */
void surfaces_measure(BatchList *list, const World *world, Slot slot);

/* At a joint a ball has one contact. Returns the one of its others that stands for this touch, or
 * NO_INDEX if that counts itself. */
Slot surfaces_stand_in(const BatchList *list, const World *world, Slot slot, const Ball *ball,
                       const Touch *touch);

#endif
