/* Arrows of velocity and of momentum. */
#ifndef CAROM_RENDER_SHAPES_VECTORS_H
#define CAROM_RENDER_SHAPES_VECTORS_H

#include "render/picture.h"
#include "render/shapes/shape.h"

enum { MOST_ARROWS = 200 }; /* among more balls, only the selected one has an arrow */

extern const char *const vectors_names[]; /* ends with NULL */

/* How many times as long it could be, and still end on the medium's page. */
double shapes_room_on_page(const Medium *medium, const ArrowShape *arrow);

void shapes_add_vectors(Shapes *shapes, const Picture *picture, const Medium *medium);

#endif
