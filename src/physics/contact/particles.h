/* Moves balls between the world and the stepping solver's slots, and changes their parabolas. */
#ifndef CAROM_PHYSICS_CONTACT_PARTICLES_H
#define CAROM_PHYSICS_CONTACT_PARTICLES_H

#include "physics/contact/state.h"

void particles_walk(ContactSolver *solver, Walk *walk);

/* Takes in the sides and all the balls of a world. */
void particles_start(ContactSolver *solver, const World *world);

/* Gives a slot to the world's ball at `index`, as it is now. It is awake, and not yet listed. */
uint32_t particles_add(ContactSolver *solver, const World *world, uint32_t index);

/* It must be awake, and out of the lists. */
void particles_remove(ContactSolver *solver, uint32_t slot);

void particles_set_awake(ContactSolver *solver, uint32_t slot, bool awake);

/* Only its ball and its spin. */
BallRecord particles_now(const ContactSolver *solver, uint32_t slot);

void particles_write(const ContactSolver *solver, World *world, uint32_t slot);

/* Writes all the balls as they are now, and closes the world's vacancies. */
void particles_write_all(ContactSolver *solver, World *world);

/* Each holds from now on. */
void particles_redirect(ContactSolver *solver, uint32_t slot, Vec2 velocity, double spin);
void particles_add_force(ContactSolver *solver, uint32_t slot, Vec2 force, double torque);

#endif
