/* The time in which a world changes appreciably. The solvers judge rest and plan their substeps by
 * it, so that a large timescale costs no accuracy. */
#ifndef CAROM_PHYSICS_MODEL_TEMPO_H
#define CAROM_PHYSICS_MODEL_TEMPO_H

#include "physics/model/world.h"

/* The radius that substeps are planned for: the smallest, or if there are specks, a multiple of
 * that which only they are below. */
double tempo_planned_radius(const World *world);

/* The root mean square, weighted by the square of the mass: that of the balls that push. */
double tempo_typical_speed(const World *world);

/* That of balls that are slow; infinite without gravity. */
double tempo_of_falling(const Rules *rules, double smallest_radius);

/* In seconds, and never more than a step. */
double tempo_of(const Rules *rules, double smallest_radius, double typical_speed);
double tempo_of_world(const World *world);

#endif
