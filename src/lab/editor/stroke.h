/* What each tool of draw mode makes of a stroke. */
#ifndef CAROM_LAB_EDITOR_STROKE_H
#define CAROM_LAB_EDITOR_STROKE_H

#include "lab/lab.h"

/* Starts at the cursor. `point` is where the pointer truly is, off the grid. */
void stroke_begin(Lab *lab, Tool tool, Thing held, Vec2 point);

bool stroke_has_moved(const Lab *lab);

/* Whether the cursor is the head of a velocity, and no place. */
bool stroke_is_arrow(const DrawingStroke *stroke);

/* The command that the open stroke would make now, if any. A wall's points go in `points`, which
 * has room for MOST_POINTS_A_WALL. */
bool stroke_command(const Lab *lab, Command *command, Vec2 *points);

/* Makes that command, and selects what it puts. */
void stroke_end(Lab *lab);

/* Takes the cursor as a waypoint, if the stroke needs one there; else ends it. */
void stroke_go_on(Lab *lab);

/* Makes an edit that puts a ball or a part, and selects that. The scene keeps the part's points. */
bool stroke_put(Lab *lab, Command command);

#endif
