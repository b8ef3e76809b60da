/* Brings balls to where their strings and rods let them be, as those themselves would pull them. */
#ifndef CAROM_PHYSICS_COLLIDE_LINK_FIT_H
#define CAROM_PHYSICS_COLLIDE_LINK_FIT_H

#include "physics/model/world.h"

/* It is the least move in the metric of mass. The ball `placed`, which may be NO_BALL, stays if the
 * others can make up for it. Returns whether any ball was moved; some links may still not fit. */
bool link_fit_all(World *world, BallId placed);

/* The same after a change to one link. That pulls only along itself, so the balls that it joins
 * keep their angular momentum: about their centre of mass, or about their pivot if they have just
 * one. */
bool link_fit_after_change(World *world, const Link *changed);

#endif
