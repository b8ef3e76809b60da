/* Balls that come and go while the stepping solver runs. Each touches only the lists round it. */
#ifndef CAROM_PHYSICS_CONTACT_POPULATION_H
#define CAROM_PHYSICS_CONTACT_POPULATION_H

#include "physics/contact/state.h"

/* Brings the world up to date, and sizes the grid for its balls afresh. */
void population_plan(ContactSolver *solver, World *world);

/* Takes in the world's ball at `index`, which is as it is now. Returns its slot. */
uint32_t population_add(ContactSolver *solver, World *world, uint32_t index);

/* Of one that has no links. */
void population_remove(ContactSolver *solver, World *world, uint32_t slot);

void population_pocket(ContactSolver *solver, World *world, uint32_t slot, uint32_t pocket);

/* Joins the balls of a neighbour that touch now. */
void population_stick(ContactSolver *solver, World *world, uint32_t index, Run *run);

#endif
