/* Keeps strings and rods at their lengths, by Andersen's RATTLE: one impulse before the move aims
 * each at its length, and one after it takes out the speed along it. That loses no energy.
 *
 * The balls of an island that rests on something move at their final speeds, as others at rest do.
 */
#ifndef CAROM_PHYSICS_CONTACT_RATTLE_H
#define CAROM_PHYSICS_CONTACT_RATTLE_H

#include "physics/contact/batch.h"
#include "physics/contact/linkage.h"
#include "physics/contact/schedule.h"

/* Marks the islands that rest on something. Returns whether any linked ball does. */
bool rattle_find_borne(Linkage *linkage, const BatchList *list);

/* Before the move. With `again`, it corrects an earlier aim in this substep. Returns the work done.
 */
Work rattle_aim(Linkage *linkage, World *world, const Schedule *schedule, bool again);

/* After the move: makes each ball's path the one that was aimed with. */
void rattle_follow(const Linkage *linkage, World *world, uint8_t *supported, double substep);

/* Then this. Returns the work done, and says whether a string has `snapped` taut. */
Work rattle_project(Linkage *linkage, World *world, const Schedule *schedule, bool *snapped);

/* After a hit or an edit: the jerk of the taut links, whose loss it enters. Returns the work done.
 */
Work rattle_jerk(Linkage *linkage, World *world, const Schedule *schedule);

#endif
