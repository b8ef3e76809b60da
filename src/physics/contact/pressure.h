/* What resting contacts add to the pressure. */
#ifndef CAROM_PHYSICS_CONTACT_PRESSURE_H
#define CAROM_PHYSICS_CONTACT_PRESSURE_H

#include "physics/contact/batch.h"

/* Enters the substep's impulses in the ledger: those on the sides, or the virial of a periodic
 * world. Returns the work that the sides did by moving from `former_insets`, which is added. */
double pressure_enter(const BatchList *list, World *world, const double *former_insets,
                      double substep);

#endif
