/* Makes the one list of shapes that a picture has, for any medium. */
#ifndef CAROM_RENDER_SHAPES_LIST_H
#define CAROM_RENDER_SHAPES_LIST_H

#include "render/picture.h"
#include "render/shapes/shape.h"

Shapes shapes_of(const Picture *picture, const Medium *medium);

#endif
