/* Obstacles that came or went during a strobe picture. No ghost may seem to pass through one. */
#ifndef CAROM_RENDER_SHAPES_COURSES_H
#define CAROM_RENDER_SHAPES_COURSES_H

#include "render/shapes/shape.h"
#include "render/shapes/strobe.h"

/* Leaves solid only those of the list's obstacles, or parts of them, that stood at every flash.
 * What stood at some is added, in dashes. */
void shapes_mark_changed_course(Shapes *shapes, const World *world, const Strobe *strobe);

#endif
