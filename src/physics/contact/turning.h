/* The parts of a substep that only a world with spin or deceleration has. */
#ifndef CAROM_PHYSICS_CONTACT_TURNING_H
#define CAROM_PHYSICS_CONTACT_TURNING_H

#include "physics/contact/batch.h"

/* Fills in the friction of a list that has just been made. */
void turning_prepare(BatchList *list, const World *world);

/* The energy in spin. */
double turning_energy(const World *world);

/* Turns each ball through a substep, and returns the energy in spin. */
double turning_advance(World *world, double substep);

/* Slows each ball and its spin over a substep, and enters the loss. A free ball that then moves at
 * its new velocity ends where it should. */
void turning_decelerate(World *world, double substep);

#endif
