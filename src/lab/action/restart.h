/* Starting again, and which of the user's edits carry over. */
#ifndef CAROM_LAB_ACTION_RESTART_H
#define CAROM_LAB_ACTION_RESTART_H

#include "lab/lab.h"

ActionHandler restart_or_reseed;

/* Builds the scene again with one more override, under the latest rules. Changes nothing, and
 * shows why, if that cannot be done. Returns as a DialogAccept does. */
bool restart_rebuild(Lab *lab, const Override *override);

/* Time 0 as the scene builds it. */
const World *restart_unedited_start(const Lab *lab);

/* Time 0 with the rules and the balls as they have been edited, before or after the present: so an
 * experiment can be repeated with one thing changed. */
World restart_edited_start(const History *history, bool *drops_edits);

#endif
