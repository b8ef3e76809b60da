/* Arrows of velocity and of momentum. */
#ifndef CAROM_RENDER_SHAPES_VECTORS_H
#define CAROM_RENDER_SHAPES_VECTORS_H

#include "render/picture.h"
#include "render/shapes/shape.h"

enum { MOST_ARROWS = 200 }; /* among more balls, only the selected one has an arrow */

void shapes_add_vectors(Shapes *shapes, const Picture *picture, const Medium *medium);

#endif
