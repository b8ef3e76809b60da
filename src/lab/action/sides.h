/* Actions that move a side of the box as a piston, and that heat or cool one. */
#ifndef CAROM_LAB_ACTION_SIDES_H
#define CAROM_LAB_ACTION_SIDES_H

#include "lab/lab.h"

/* The side that the world has as a piston, or as a warm one; SIDE_NONE if it has none. */
Side sides_piston(const World *world);
Side sides_warm(const World *world);

ActionHandler sides_move, sides_heat;

#endif
