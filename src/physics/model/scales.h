/* The sizes, speeds and times that are typical of a world. */
#ifndef CAROM_PHYSICS_MODEL_SCALES_H
#define CAROM_PHYSICS_MODEL_SCALES_H

#include "physics/model/world.h"

/* The smallest radius, leaving out specks: the few balls that are far smaller than the rest. */
double scales_typical_radius(const World *world);

/* The root mean square, weighted by the square of the mass: that of the balls that push. */
double scales_typical_speed(const World *world);

/* Of the heaviest ball to the lightest; 1 if there are none. */
double scales_mass_ratio(const World *world);

/* About the time that a ball takes to fall by its radius; infinite without gravity. */
static inline double scales_falling_time(double radius, double acceleration)
{
    return sqrt(radius / acceleration);
}

#endif
