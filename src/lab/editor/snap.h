/* How a pointer that is only as fine as a cell comes to round values. */
#ifndef CAROM_LAB_EDITOR_SNAP_H
#define CAROM_LAB_EDITOR_SNAP_H

#include "lab/lab.h"

/* The grid's spacing, in metres: the least round figure that is a row high. */
double snap_spacing(const Lab *lab);

/* m, from which a pointer picks a thing. */
double snap_reach(const Lab *lab);

/* What a pointer there would pick. */
Thing snap_pick(const Lab *lab, Vec2 point);

/* The rest round only while the grid is on. */
Vec2 snap_point(const Lab *lab, Vec2 point);

/* The velocity of an arrow that reaches so far in `lookahead` seconds. */
Vec2 snap_velocity(const Lab *lab, Vec2 arrow, double lookahead);

/* The end of a wall that is nearly at a multiple of 15 degrees, once it is turned to that. */
Vec2 snap_wall_end(const Lab *lab, Vec2 start, Vec2 end);

#endif
