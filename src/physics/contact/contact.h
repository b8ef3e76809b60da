/* The stepping solver, for worlds in which something rests, is jammed or is held. */
#ifndef CAROM_PHYSICS_CONTACT_CONTACT_H
#define CAROM_PHYSICS_CONTACT_CONTACT_H

#include "base/error.h"
#include "physics/model/world.h"
#include "physics/run.h"

typedef struct Contact Contact;

/* It works on the world's own balls. It hands over once nothing has rested for `patience` steps,
 * or never if that is 0. */
Contact *contact_new(const World *world, unsigned patience);
Contact *contact_copy(const Contact *contact);
void contact_free(Contact *contact);
size_t contact_bytes(const Contact *contact);

/* Call after a change of velocities, positions, gravity or restitution. The forces that hold up
 * a pile are kept. Other changes need a new solver. */
void contact_notice_change(Contact *contact);

RunResult contact_run(Contact *contact, World *world, Run *run, Odometer *odometer, Error *error);

#endif
