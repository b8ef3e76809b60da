/* How the stepping solver takes in an edit of one ball. */
#ifndef CAROM_PHYSICS_CONTACT_ONE_BALL_H
#define CAROM_PHYSICS_CONTACT_ONE_BALL_H

#include "physics/solver.h"

extern const BallOps contact_one_ball;

#endif
