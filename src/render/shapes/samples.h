/* The measured tracks, beside the model's balls. */
#ifndef CAROM_RENDER_SHAPES_SAMPLES_H
#define CAROM_RENDER_SHAPES_SAMPLES_H

#include "render/picture.h"
#include "render/shapes/shape.h"

/* Each sample, and where each track is at the world's time. The picture must have some. */
void shapes_add_samples(Shapes *shapes, const Picture *picture, const Medium *medium);

#endif
