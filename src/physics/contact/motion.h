/* The parts of a substep that go ball by ball, over those that are awake. */
#ifndef CAROM_PHYSICS_CONTACT_MOTION_H
#define CAROM_PHYSICS_CONTACT_MOTION_H

#include "physics/contact/state.h"

/* Sets each twist to what the field alone would make it by the end. */
void motion_kick(ContactSolver *solver);

/* Puts each ball on the parabola that ends with its twist. */
void motion_aim(ContactSolver *solver);

/* Moves each to the present, which becomes the start; its twist is then its velocity. */
void motion_advance(ContactSolver *solver);

/* Takes each twist as the velocity. */
void motion_collect(ContactSolver *solver);

#endif
