/* Where the balls have been: their trails, the selected one's path, and a strobe's ghosts. */
#ifndef CAROM_RENDER_SHAPES_PAST_H
#define CAROM_RENDER_SHAPES_PAST_H

#include "render/picture.h"
#include "render/shapes/shape.h"

/* `speed_band` is as for speeds_ball_color. */
void shapes_add_past(Shapes *shapes, const Picture *picture, const Medium *medium,
                     double speed_band);

#endif
