/* The shapes of the sides that do something: pistons, warm sides and belts. */
#ifndef CAROM_RENDER_SHAPES_SIDES_H
#define CAROM_RENDER_SHAPES_SIDES_H

#include "render/shapes/shape.h"

/* `start_temperature` is the balls' kT at time 0, or NaN. */
void shapes_add_sides(Shapes *shapes, const World *world, double start_temperature,
                      const Medium *medium);

#endif
