/* Typing a wall's length and angle. */
#ifndef CAROM_LAB_EDITOR_WALL_ENTRY_H
#define CAROM_LAB_EDITOR_WALL_ENTRY_H

#include "lab/lab.h"

/* A digit starts the typing, while a wall is being drawn or a straight one is selected. Returns
 * whether it has. */
bool wall_entry_take_key(Lab *lab, Press key);

/* The wall of two points that is being drawn or moved, or else is selected, if there is one. It may
 * keep them in `points`, which has room for MOST_POINTS_A_WALL. */
bool wall_entry_current(const Lab *lab, Part *wall, Vec2 *points);

#endif
