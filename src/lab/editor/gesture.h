/* What each tool of draw mode makes of a gesture. */
#ifndef CAROM_LAB_EDITOR_GESTURE_H
#define CAROM_LAB_EDITOR_GESTURE_H

#include "lab/lab.h"

/* Starts at the cursor. `point` is where the pointer truly is, off the grid. */
void gesture_begin(Lab *lab, Tool tool, Thing held, Vec2 point);

bool gesture_has_moved(const Lab *lab);

/* Whether the cursor is the head of a velocity, and no place. */
bool gesture_is_arrow(const Gesture *gesture);

/* The command that the open gesture would make now, if any. A wall's points go in `points`, which
 * has room for MOST_POINTS_A_WALL. */
bool gesture_command(const Lab *lab, Command *command, Vec2 *points);

/* Makes that command, and selects what it puts. */
void gesture_end(Lab *lab);

/* Takes the cursor as a waypoint, if the gesture needs one there; else ends it. */
void gesture_go_on(Lab *lab);

/* Makes an edit that puts a ball or a part, and selects that. The scene keeps the part's points. */
bool gesture_put(Lab *lab, Command command);

#endif
