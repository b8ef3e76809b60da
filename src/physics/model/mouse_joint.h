/* How the user's hand moves the ball that it holds. */
#ifndef CAROM_PHYSICS_MODEL_MOUSE_JOINT_H
#define CAROM_PHYSICS_MODEL_MOUSE_JOINT_H

#include "physics/model/world.h"

/* The hand's strength, as the most it can accelerate its ball; 0 when it is empty. The strength
 * is finite so that a ball pressed into a pile or a corner stops, and crushes nothing. */
double mouse_joint_strength(const World *world);

/* Whether the floor would turn this ball, if it bore on it with its weight. */
bool grip_can_roll(const World *world, uint32_t index);

/* What the hand adds over `duration` to the velocity of its ball, which is now as given. */
Vec2 grip_change(const World *world, uint32_t index, const Ball *ball, double duration);

/* Changes the held ball's velocity over `duration`, and enters the work done as added. */
void mouse_joint_pull(World *world, double duration);

#endif
