/* Free-body diagrams: the forces on each ball to one scale, named, with their sum set apart. */
#ifndef CAROM_RENDER_SHAPES_FORCES_H
#define CAROM_RENDER_SHAPES_FORCES_H

#include "render/picture.h"
#include "render/shapes/shape.h"

enum { MOST_FREE_BODIES = 8 }; /* more balls are a crowd, and show their force chains */

/* Whether the picture has any: a selected ball has the only one, even in a crowd. */
bool shapes_have_free_bodies(const Picture *picture);

/* The weight of a ball on the floor points out of the box. */
bool shapes_need_room_below(const Picture *picture);

void shapes_add_free_bodies(Shapes *shapes, const Picture *picture, const Medium *medium);

#endif
