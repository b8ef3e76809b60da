/* Actions on time and on the rules of the world. */
#ifndef CAROM_LAB_ACTION_CONTROLS_H
#define CAROM_LAB_ACTION_CONTROLS_H

#include "lab/lab.h"

ActionHandler controls_pause, controls_step, controls_find_collision, controls_speed,
    controls_restitution, controls_wall_restitution, controls_friction, controls_sticking,
    controls_gravity;

#endif
