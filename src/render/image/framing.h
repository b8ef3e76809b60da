/* What a frame of a movie, or a picture of the screen's view, takes in and says. */
#ifndef CAROM_RENDER_IMAGE_FRAMING_H
#define CAROM_RENDER_IMAGE_FRAMING_H

#include "physics/model/totals.h"
#include "render/picture.h"

typedef struct {
    char text[128];
} Caption;

/* The part of `whole` that the picture's view is zoomed in on. */
Bounds framing_view(const Picture *picture, Bounds whole);

/* The time, to as many places as tell times `spacing` apart, and the energy; or for a strobe
 * picture, the time between flashes. */
Caption framing_caption(const Picture *picture, double spacing);

#endif
