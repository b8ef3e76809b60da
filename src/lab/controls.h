/* Actions on time and on the rules of the world. */
#ifndef CAROM_LAB_CONTROLS_H
#define CAROM_LAB_CONTROLS_H

#include "lab/lab.h"
#include "scene/scene.h"

ActionHandler controls_pause, controls_step, controls_find_collision, controls_speed,
    controls_restart, controls_restitution, controls_wall_restitution, controls_friction,
    controls_sticking, controls_gravity;

/* Builds the scene again with one more override, under the latest rules. Changes nothing, and
 * shows why, if that cannot be done. Returns as a DialogAccept does. */
bool controls_rebuild(Lab *lab, const Override *override);

/* Time 0 with the rules and the balls as they have been edited, before or after the present: so an
 * experiment can be repeated with one thing changed. */
World controls_edited_start(const History *history, bool *drops_edits);

#endif
