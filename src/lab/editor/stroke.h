/* What each tool of draw mode makes of a stroke. */
#ifndef CAROM_LAB_EDITOR_STROKE_H
#define CAROM_LAB_EDITOR_STROKE_H

#include "lab/lab.h"

/* The grid's spacing, in metres: the least round figure that is a row high. */
double stroke_grid(const Lab *lab);

/* The nearest point of the grid, while that is on. */
Vec2 stroke_snap(const Lab *lab, Vec2 point);

/* What a pointer there would pick. */
Thing stroke_pick(const Lab *lab, Vec2 point);

/* Starts at the cursor. `point` is where the pointer truly is, off the grid. */
void stroke_begin(Lab *lab, Tool tool, Thing held, Vec2 point);

bool stroke_has_moved(const Lab *lab);

/* The command that the open stroke would make now, if any. A wall's points go in `points`, which
 * has room for MOST_POINTS_A_WALL. */
bool stroke_command(const Lab *lab, Command *command, Vec2 *points);

/* Makes that command, and selects what it puts. */
void stroke_end(Lab *lab);

/* Whether this ball shows an arrow that can be dragged. */
bool stroke_has_arrow(const Lab *lab, uint32_t index);

/* Such an arrow reaches to where the ball would be after this many seconds. */
double stroke_lookahead(const Lab *lab);

/* Its head, which stays clear of the ball and in view. */
Vec2 stroke_arrow_head(const Lab *lab, const Ball *ball, double lookahead);

/* The ball whose arrow has its head at the point, or NO_THING. */
Thing stroke_pick_arrow(const Lab *lab, Vec2 point);

#endif
