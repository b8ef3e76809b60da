/* The one rule for the substep: it is as long as the tolerances on overlap and on error allow.
 *
 * It shortens at once and lengthens slowly, as one that swung in time with the balls would pump
 * them. A soft pile takes thorough ones, which are longer and have the sweeps to give no more. */
#ifndef CAROM_PHYSICS_CONTACT_SUBSTEP_H
#define CAROM_PHYSICS_CONTACT_SUBSTEP_H

#include "physics/contact/encounter.h"

/* Sets the length of the next. */
void substep_choose(ContactSolver *solver, const World *world);

/* The length if there were no load, and nothing turned. */
double substep_calm(const ContactSolver *solver, const World *world);

/* Sets what the relaxing is to remark on. */
void substep_watch(const ContactSolver *solver, const World *world, Sweep *sweep);

/* Takes in a remark on a contact that stays. */
void substep_heed(ContactSolver *solver, World *world, const Remark *remark);

/* For a contact that begins or is struck within a substep, and that no force will hold until the
 * next. If it would sink too far by then, the substep ends now. */
void substep_allow_for(ContactSolver *solver, const Neighbor *neighbor, const Encounter *encounter);

#endif
