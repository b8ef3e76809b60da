/* How the exact solver takes in an edit of one ball. */
#ifndef CAROM_PHYSICS_EXACT_ONE_BALL_H
#define CAROM_PHYSICS_EXACT_ONE_BALL_H

#include "physics/solver.h"

extern const BallOps exact_one_ball;

#endif
