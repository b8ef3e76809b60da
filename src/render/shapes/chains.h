/* A crowd's force chains: a line through each contact and link, heavier for a greater force. */
#ifndef CAROM_RENDER_SHAPES_CHAINS_H
#define CAROM_RENDER_SHAPES_CHAINS_H

#include "render/picture.h"
#include "render/shapes/shape.h"

/* Returns whether there are any. */
bool shapes_add_chains(Shapes *shapes, const Picture *picture, const Medium *medium);

#endif
