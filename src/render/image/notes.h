/* What is written on and beside the balls of a picture: arrows, names and masses. */
#ifndef CAROM_RENDER_IMAGE_NOTES_H
#define CAROM_RENDER_IMAGE_NOTES_H

#include "render/image/viewport.h"
#include "render/picture.h"

enum { MOST_NOTED = 20 }; /* balls; among more, notes are only clutter */

/* Returns the pixels of an arrow for each unit of what it shows; 0 if there are none. */
double notes_draw(const Viewport *viewport, const Picture *picture, double speed_band);

/* In pixels. */
void notes_draw_arrow(const Viewport *viewport, Vec2 tail, Vec2 way);

#endif
