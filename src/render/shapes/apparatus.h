/* The shapes of the apparatus, and the spokes that show spin. */
#ifndef CAROM_RENDER_SHAPES_APPARATUS_H
#define CAROM_RENDER_SHAPES_APPARATUS_H

#include "render/shapes/shape.h"

/* Those that may show. `start_temperature` is the balls' kT at time 0, or NaN. */
void shapes_add_apparatus(Shapes *shapes, const World *world, double start_temperature,
                          const Medium *medium);

/* Widens `bounds` to hold the obstacles, the sources, the pivots and the round pockets. */
Bounds shapes_extent(const World *world, Bounds bounds);

#endif
