/* The part that the open gesture would add. */
#ifndef CAROM_LAB_EDITOR_NEW_PART_H
#define CAROM_LAB_EDITOR_NEW_PART_H

#include "lab/lab.h"

/* Returns false if it makes none as yet. A wall's points, or a string's, go in `points`. */
bool new_part_of_gesture(const Lab *lab, Part *part, Vec2 *points);

/* The ball at which a link would end now, or NO_BALL. */
BallId new_part_end_ball(const Lab *lab);

#endif
