/* Keeps the lasting contacts with sides and obstacles true. The sweeps see each as a plane. */
#ifndef CAROM_PHYSICS_CONTACT_CONSTRAINT_SURFACES_H
#define CAROM_PHYSICS_CONTACT_CONSTRAINT_SURFACES_H

#include "physics/contact/encounter.h"

/* After the move: measures each, and turns the second half of its impulse to the new normal. A ball
 * that has passed a joint takes its contact along to the next piece. */
void surfaces_measure(ContactSolver *solver, World *world);

/* At a joint a ball has one contact. Whether it rests on a surface that this touch is only the end
 * of. */
bool surfaces_is_seam(const ContactSolver *solver, const World *world, const Neighbor *neighbor,
                      const Touch *touch);

/* Whether friction locks a ball between this fixture and another, both fixed. Their loads then hold
 * each other, and need no cause. */
bool surfaces_is_wedge(const ContactSolver *solver, const Neighbor *neighbor);

#endif
