/* A few balls that are far smaller than the rest shorten the substep only while they are about to
 * touch something. */
#ifndef CAROM_PHYSICS_CONTACT_SPECKS_H
#define CAROM_PHYSICS_CONTACT_SPECKS_H

#include "physics/contact/batch.h"
#include "physics/contact/schedule.h"

/* The speed that a ball of the planned radius would need, to ask for as short a substep. */
double specks_speed(const BatchList *list, const World *world, const Schedule *schedule);

#endif
