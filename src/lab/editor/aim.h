/* The arrows of velocity that can be dragged. */
#ifndef CAROM_LAB_EDITOR_AIM_H
#define CAROM_LAB_EDITOR_AIM_H

#include "lab/lab.h"

/* Whether this ball shows an arrow that can be dragged. */
bool aim_has_arrow(const Lab *lab, uint32_t index);

/* Such an arrow reaches to where the ball would be after this many seconds. */
double aim_lookahead(const Lab *lab);

/* Its head, which stays clear of the ball and in view. */
Vec2 aim_arrow_head(const Lab *lab, const Ball *ball, double lookahead);

/* The ball whose arrow has its head at the point, or NO_THING. */
Thing aim_pick_arrow(const Lab *lab, Vec2 point);

#endif
