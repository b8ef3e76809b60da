/* A ball that hangs from a pivot keeps to its arc while it is moved. */
#ifndef CAROM_LAB_EDITOR_BOB_H
#define CAROM_LAB_EDITOR_BOB_H

#include "physics/model/world.h"

/* The rod or taut string by which the ball hangs from a pivot, if it has just one; else NULL. */
const Part *bob_link(const World *world, BallId ball);

/* The place on the arc that is towards `target`, at a multiple of `step` degrees unless that is 0.
 * A target within half a string's length of the pivot stays, and so slackens it. */
Vec2 bob_on_arc(const World *world, const Link *link, Vec2 target, double step);

/* Of a bob at this place, in degrees anticlockwise from straight down. */
double bob_angle(const World *world, const Link *link, Vec2 place);

#endif
