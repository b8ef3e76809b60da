/* Flight under `deceleration`: a ball, and apart from that the rim of its spin, slows at a steady
 * rate until it is still. */
#ifndef CAROM_PHYSICS_MODEL_SLOWING_H
#define CAROM_PHYSICS_MODEL_SLOWING_H

#include "physics/model/spin.h"

/* Moves it on. A duration of at least slowing_time leaves it exactly still. */
void slowing_fly(Ball *ball, double deceleration, double duration);

/* Turns a spin on; the deceleration may be 0. */
void slowing_turn(Spin *spin, double radius, double deceleration, double duration);

/* Until it stops; infinite if it is still, as then nothing changes. */
static inline double slowing_time(const Ball *ball, double deceleration)
{
    const double speed = vec2_length(ball->velocity);
    return speed > 0 ? speed / deceleration : HUGE_VAL;
}

static inline Vec2 slowing_acceleration(const Ball *ball, double deceleration)
{
    return vec2_scale(ball->velocity, -1 / slowing_time(ball, deceleration));
}

#endif
